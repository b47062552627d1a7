import type { Duel, SideIndex } from "../../shared/wire/types";

/** What every screen of a duel is given. */
export interface InDuel {
  duel: Duel;
  side: SideIndex;
}

/** The class under which a `.result` waits a beat. The controls wait for nothing. */
export const suspenseIn = ({ last }: Duel): string => (last?.type === "guess" ? "suspense" : "");
