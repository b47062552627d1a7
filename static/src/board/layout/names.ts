import { listOf } from "../../shared/text/catalogue";
import { useNames } from "../../shared/wire/hooks";
import { usePagesOfText } from "./paging";

/** Joins the players' names, a page at a time if they take more than `room` letters. */
export function usePagedNames(players: string[], room: number): string {
  const names = useNames();
  const all = players.map((player) => names([player]));
  const { shown, label } = usePagesOfText(all, String, room);
  return label ? `${shown.join(", ")}…` : listOf(shown) || names([]);
}
