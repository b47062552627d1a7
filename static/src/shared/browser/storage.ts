/**
 * What this browser remembers. Where storage is blocked, it is kept in the history entry of the
 * tab instead, which outlives a reload. A caller must check what it recalls.
 */
import { redraw } from "./redraw";

const PREFIX = "salome:";
let kept: Record<string, unknown> = { ...history.state };

export function recall(key: string): string | null {
  try {
    const stored = localStorage.getItem(PREFIX + key);
    if (stored !== null) return stored;
  } catch {
    // Blocked.
  }
  const value = kept[key];
  return typeof value === "string" ? value : null;
}

export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
  } catch {
    kept = { ...kept, [key]: value };
    writeHistory("replaceState");
  }
}

/** Remembers something that the page shows. */
export function rememberAndRedraw(key: string, value: string | null): void {
  remember(key, value);
  redraw();
}

export const addHistoryEntry = (): void => writeHistory("pushState");

function writeHistory(how: "pushState" | "replaceState"): void {
  try {
    history[how](kept, "");
  } catch {
    // Safari limits how often the history may change; the next keystroke tries again.
  }
}

// Going back restores an older copy of what is kept, so write the current one over it.
addEventListener("popstate", () => writeHistory("replaceState"));

/** Changes what the address bar shows, without loading anything. */
export function showAddress(path: string): void {
  history.replaceState(history.state, "", path);
}
