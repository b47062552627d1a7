/** Commands that the two on a sofa give with one tap, and that each seat sends. */

import { type Answer, type Duel, Link } from "../../shared/wire";
import type { Device } from "../device/device";
import type { Pair } from "../device/scenes";
import { Sharing } from "../duel/Sharing";

export async function startADuel([first, second]: Pair): Promise<Answer> {
  const asked = await first.send({ type: "invite", player: second.view?.me.id ?? null });
  return asked.ok ? second.send({ type: "invite", player: first.view?.me.id ?? null }) : asked;
}

/** What every screen of a duel on the sofa is given. */
export interface OnTheSofa {
  seats: Pair;
  duel: Duel;
  device: Device;
}

/** Asks to show the sofa's duel on the TV, for both seats at once. */
export function Shared({ seats, duel }: Omit<OnTheSofa, "device">) {
  return (
    <Link.Provider value={seats[0]}>
      <Sharing duel={duel} side={0} also={seats[1]} />
    </Link.Provider>
  );
}
