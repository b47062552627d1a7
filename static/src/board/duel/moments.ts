import { useRef } from "preact/hooks";
import { redraw } from "../../shared/browser/redraw";
import { useTimeout } from "../../shared/browser/timers";
import { SUSPENSE_MS } from "../../shared/sound";
import type { Duel } from "../../shared/wire";

export type Moment = "face_off" | "suspense" | "solved";

const MS: Record<Moment, number> = { face_off: 2600, suspense: SUSPENSE_MS, solved: 3800 };

/** A key that changes with every move in a duel. A change cuts the current moment short. */
const stateOf = (duel: Duel | null): string =>
  [duel?.id, duel?.phase, duel?.step, duel?.teller, duel?.asked].join();

function momentsBetween(before: Duel | null, duel: Duel | null): Moment[] {
  if (duel?.phase === "playing" && duel.step === 0) return ["face_off"];
  if (!duel || duel.id !== before?.id || duel.step === before.step) return [];
  const suspense: Moment[] = duel.last?.type === "guess" ? ["suspense"] : [];
  return duel.winner === null || duel.sides.some((side) => side.walked_off)
    ? suspense
    : [...suspense, "solved"];
}

/** The moment to show in place of the duel, if this screen saw the move that caused it. */
export function useMoment(duel: Duel | null): Moment | undefined {
  const seen = useRef({ duel, moments: [] as Moment[] });
  const state = stateOf(duel);
  if (state !== stateOf(seen.current.duel)) {
    seen.current = { duel, moments: momentsBetween(seen.current.duel, duel) };
  }
  const { moments } = seen.current;
  const [moment] = moments;
  function next(): void {
    moments.shift();
    redraw();
  }
  useTimeout(next, moment ? MS[moment] : null, [moments, moment]);
  return moment;
}
