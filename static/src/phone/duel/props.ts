import type { Duel, SideIndex } from "../../shared/wire";

/** What every screen of a duel is given. */
export interface InDuel {
  duel: Duel;
  side: SideIndex;
}

/** The class that delays each `.result` inside it after a guess, for the drum roll. */
export const suspenseIn = ({ last }: Duel): string => (last?.type === "guess" ? "suspense" : "");
