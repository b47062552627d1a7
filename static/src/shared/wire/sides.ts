import type { Side, SideIndex } from "./types";

export const SIDES: SideIndex[] = [0, 1];

export const other = (side: SideIndex): SideIndex => (side === 0 ? 1 : 0);

/** A side's players, or those that it had if they have all left the party. */
export const idsOf = (side: Side): string[] =>
  side.players.length ? side.players : side.departed.map((each) => each.id);
