import { type ComponentChild, render } from "preact";

let draw = (): void => {};

/** Draws the whole page again from its current state. Preact touches only what changed. */
export const redraw = (): void => draw();

export function mount(page: () => ComponentChild): void {
  const root = document.getElementById("app") as HTMLElement;
  root.textContent = "";
  draw = () => render(page(), root);
  draw();
}
