import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

let usingKeys = false;
for (const input of ["keydown", "pointerdown"]) {
  addEventListener(input, () => {
    usingKeys = input === "keydown";
  });
}

/** Controls come and go with each move. For someone on a keyboard, the focus follows them. */
export function useDockFocus(): RefObject<HTMLDivElement> {
  const dock = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function follow(): void {
      const held = document.activeElement;
      if (usingKeys && held?.matches("body, h1, :disabled")) {
        dock.current?.querySelector<HTMLElement>("button")?.focus();
      }
    }
    const changes = new MutationObserver(follow);
    const main = document.querySelector("main") as HTMLElement;
    changes.observe(main, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    return () => changes.disconnect();
  }, []);
  return dock;
}
