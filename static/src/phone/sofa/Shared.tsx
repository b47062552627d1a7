import { Link } from "../../shared/wire/hooks";
import { Sharing } from "../duel/Sharing";
import type { OnTheSofa } from "./together";

/** Asks to show the sofa's duel on the TV, for both seats at once. */
export function Shared({ seats, duel }: Omit<OnTheSofa, "device">) {
  return (
    <Link.Provider value={seats[0]}>
      <Sharing duel={duel} side={0} also={seats[1]} />
    </Link.Provider>
  );
}
