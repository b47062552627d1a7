import { listOf } from "../../shared/text/catalogue";
import { useNames } from "../../shared/wire/hooks";
import { usePagesOfText } from "./paging";

/** Everyone by name: as many as fit in this many letters, and the rest on pages that follow. */
export function usePagedNames(players: string[], room: number): string {
  const names = useNames();
  const all = players.map((player) => names([player]));
  const { shown, label } = usePagesOfText(all, String, room);
  return label ? `${shown.join(", ")}…` : listOf(shown) || names([]);
}
