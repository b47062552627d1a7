import { type ComponentChild, render } from "preact";

let draw = (): void => {};
let mounted = false;

/** Draws the whole page again from its current state. Preact touches only what changed. */
export const redraw = (): void => draw();

export const isFirstDraw = (): boolean => !mounted;

export function mount(page: () => ComponentChild): void {
  // Chromium 79 is the first with `min()`. An older browser keeps the page's own explanation.
  if (!CSS.supports("width", "min(1px, 2px)")) return;
  const root = document.getElementById("app") as HTMLElement;
  root.textContent = "";
  draw = () => render(page(), root);
  draw();
  mounted = true;
}
