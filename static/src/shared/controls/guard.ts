/**
 * Nothing moves under a finger. A control takes no tap until it has been in its place, with its
 * meaning and uncovered, for longer than a double tap lasts, whoever caused the change.
 */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isFirstDraw } from "../browser/redraw";

const SETTLE_MS = 400;
/** How long after repeated taps on a reaction button a control in the same spot stays disabled. */
const REST_MS = 700;
/** In pixels. A smaller shift leaves a finger on the same control. */
const SHIFT = 22;

interface Place {
  left: number;
  top: number;
  scrolled: number;
  covered: boolean;
}

const guards = new Set<Guard>();
/** Where someone is tapping again and again, as on the applause button. */
let clapping: { x: number; y: number; timer: number } | null = null;

class Guard {
  private place: Place;
  private timer = 0;
  private hadFocus = false;

  constructor(
    readonly control: HTMLButtonElement,
    private readonly setHeld: (held: boolean) => void,
  ) {
    this.place = this.measure();
  }

  hold(): void {
    this.hadFocus ||= document.activeElement === this.control;
    this.setHeld(true);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.isTappedAt() ? this.hold() : this.release()), SETTLE_MS);
  }

  release(): void {
    clearTimeout(this.timer);
    this.setHeld(false);
    // A control loses the focus when it is disabled.
    if (this.hadFocus) setTimeout(() => this.takeFocusBack());
    this.hadFocus = false;
  }

  stop(): void {
    clearTimeout(this.timer);
    guards.delete(this);
  }

  /** Notes where the control is, and says whether it has only just got there. */
  hasArrived(): boolean {
    const [was, now] = [this.place, this.measure()];
    this.place = now;
    // One in the dock keeps its place on the screen, and any other its place on the page.
    const down = now.top - was.top;
    const shift = Math.min(Math.abs(down), Math.abs(down + now.scrolled - was.scrolled));
    return (was.covered && !now.covered) || Math.max(shift, Math.abs(now.left - was.left)) > SHIFT;
  }

  private measure(): Place {
    const { left, top } = this.control.getBoundingClientRect();
    const dialogs = document.querySelectorAll(".dialog");
    const covered = dialogs[dialogs.length - 1]?.contains(this.control) === false;
    return { left, top, scrolled: scrollY, covered };
  }

  private isTappedAt(): boolean {
    if (!clapping) return false;
    const { left, right, top, bottom } = this.control.getBoundingClientRect();
    const { x, y } = clapping;
    return x > left - SHIFT && x < right + SHIFT && y > top - SHIFT && y < bottom + SHIFT;
  }

  private takeFocusBack(): void {
    if (document.activeElement === document.body) this.control.focus({ preventScroll: true });
  }
}

/** Whether the control must take no tap now. `meaning` changes whenever a tap's effect would. */
export function useGuard(control: RefObject<HTMLButtonElement>, meaning: string): boolean {
  // A control of the first drawing has replaced no other, so it needs no hold.
  const [held, setHeld] = useState(!isFirstDraw());
  const guard = useRef<Guard | null>(null);
  const meant = useRef(meaning);
  const changed = meant.current !== meaning;
  useLayoutEffect(() => {
    const own = new Guard(control.current as HTMLButtonElement, setHeld);
    guards.add(own);
    guard.current = own;
    if (held) own.hold();
    return () => own.stop();
  }, []);
  useLayoutEffect(() => {
    meant.current = meaning;
    if (changed) guard.current?.hold();
  });
  return held;
}

new MutationObserver(() => {
  for (const guard of guards) if (guard.hasArrived()) guard.hold();
}).observe(document.body, { subtree: true, childList: true, characterData: true });

// The guest's own scrolling, or their keyboard's opening, surprises no finger.
for (const event of ["scroll", "resize"]) {
  addEventListener(event, () => guards.forEach((guard) => void guard.hasArrived()), true);
}

addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
  const again = clapping && Math.hypot(x - clapping.x, y - clapping.y) < 3 * SHIFT;
  clearTimeout(clapping?.timer);
  const rest = (): void => {
    clapping = null;
  };
  if (again || (target as Element).closest("[data-signal]")) {
    clapping = { x, y, timer: setTimeout(rest, REST_MS) };
  } else rest();
});

// Enter in a field is no stray tap, but a browser ignores it while the form's button is disabled.
function releaseForm({ key, target }: KeyboardEvent): void {
  if (key !== "Enter" || !(target instanceof HTMLInputElement) || !target.form) return;
  for (const guard of guards) if (guard.control.form === target.form) guard.release();
}
// On the way down, since a dialog lets no key bubble out of it.
addEventListener("keydown", releaseForm, true);
