import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * Whether the guest is finding their way by keyboard. Someone who is typing is not: if their field
 * goes, the spaces that they go on typing must press nothing.
 */
let usingKeys = false;
addEventListener("pointerdown", () => {
  usingKeys = false;
});
addEventListener("keydown", ({ key, target }) => {
  const on = target as Element;
  if (key === "Tab" || on.matches("button")) usingKeys = true;
  else if (on.matches("input, textarea")) usingKeys = key === "Enter";
});

/** A ref for the dock, whose first button takes the focus when a keyboard user loses it. */
export function useDockFocus(): RefObject<HTMLDivElement> {
  const dock = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function follow(): void {
      const held = document.activeElement;
      if (usingKeys && held?.matches("body, h1, :disabled")) {
        dock.current?.querySelector<HTMLElement>("button")?.focus({ preventScroll: true });
      }
    }
    const changes = new MutationObserver(follow);
    const main = document.querySelector("main") as HTMLElement;
    changes.observe(main, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    return () => changes.disconnect();
  }, []);
  return dock;
}
