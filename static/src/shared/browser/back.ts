import { useLayoutEffect, useRef } from "preact/hooks";
import { addHistoryEntry } from "./storage";

/** What Back would close, the topmost last. */
const open: { current: () => void }[] = [];
/** The entries that this page has added and not yet gone back through. Spare ones are reused. */
let entries = 0;

function addEntries(): void {
  for (; entries < open.length; entries++) addHistoryEntry();
}

addEventListener("popstate", () => {
  entries = Math.max(0, entries - 1);
  open.pop()?.current();
});

/** While this is on the screen, the browser's Back closes it instead of leaving the game. */
export function useBack(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    open.push(latest);
    addEntries();
    return () => {
      if (open.includes(latest)) open.splice(open.indexOf(latest), 1);
    };
  }, []);
}
