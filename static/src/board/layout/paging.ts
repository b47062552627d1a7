import { redraw } from "../../shared/browser/redraw";
import { useTicks } from "../../shared/browser/timers";
import { listOf, t } from "../../shared/text/catalogue";
import { useNames } from "../../shared/wire";

const PAGE_MS = 8000;
// What stands between two items, in letters.
const GAP = 4;

let still = false;

/** Whether the viewer has stopped the pages that turn by themselves. */
export const isStill = (): boolean => still;

export function toggleStill(): void {
  still = !still;
  redraw();
}

/** Returns the current page of the items. Pages hold up to `most`, and turn by themselves. */
export function usePages<T>(items: T[], most: number) {
  const pages = Math.max(1, Math.ceil(items.length / most));
  const turns = useTicks(PAGE_MS, pages > 1 && !still);
  const [page, size] = [turns % pages, Math.ceil(items.length / pages)];
  return {
    shown: items.slice(page * size, (page + 1) * size),
    size,
    label: pages > 1 ? t("board.page", { page: page + 1, pages }) : "",
  };
}

/** As `usePages`, with about as many letters a page as there is room for. */
export function usePagesOfText<T>(items: T[], textOf: (item: T) => string, room: number) {
  const letters = items.reduce((sum, item) => sum + textOf(item).length + GAP, 0);
  return usePages(items, Math.max(1, Math.floor((items.length * room) / (letters || 1))));
}

/** Joins the players' names, a page at a time if they take more than `room` letters. */
export function usePagedNames(players: string[], room: number): string {
  const names = useNames();
  const all = players.map((player) => names([player]));
  const { shown, label } = usePagesOfText(all, String, room);
  return label ? `${shown.join(", ")}…` : listOf(shown) || names([]);
}
