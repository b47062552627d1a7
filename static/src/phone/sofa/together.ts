/** Commands that the two on a sofa give with one tap, and that each seat sends. */

import type { Answer } from "../../shared/wire/answer";
import type { Duel } from "../../shared/wire/types";
import type { Device } from "../device/device";
import type { Pair } from "../device/scenes";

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
