/**
 * What this browser remembers. Where storage is blocked, it is kept in the history entry of the
 * tab instead, which outlives a reload. Whatever is recalled may be rubbish.
 */

const PREFIX = "salome:";

export function recall(key: string): string | null {
  try {
    const stored = localStorage.getItem(PREFIX + key);
    if (stored !== null) return stored;
  } catch {
    // Blocked.
  }
  const kept: unknown = history.state?.[key];
  return typeof kept === "string" ? kept : null;
}

export function remember(key: string, value: string | null): void {
  let stored = true;
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
  } catch {
    stored = false;
  }
  try {
    if (!stored) history.replaceState({ ...history.state, [key]: value }, "");
  } catch {
    // Safari limits how often the history may change; the next keystroke tries again.
  }
}

/** Changes what the address bar shows, without loading anything. */
export function showAddress(path: string): void {
  history.replaceState(history.state, "", path);
}
