import { useEffect, useRef } from "preact/hooks";
import { cueFor, play, run, WIN } from "../sound";
import type { AnimatedCircle } from "./pacing";

const NEW_PHRASE = run([3, 10, 15], 0.14, 0.4, "sine");
const LAST_CALL = run([15, 15, 15, 22], 0.2, 0.14, "square");
const WHOSE = run([7, 6, 7, 12], 0.17, 0.3);

/** Sounds what has just happened in the circle. Each guest who gets it rings a note higher. */
export function useCircleCues(circle: AnimatedCircle): void {
  const heard = useRef(circle);
  useEffect(() => {
    const before = heard.current;
    heard.current = circle;
    if (circle.number !== before.number) play(NEW_PHRASE);
    else if (circle.phase !== before.phase) play(circle.phase === "voting" ? WHOSE : WIN);
    else if (circle.wait === "last_call" && before.wait !== "last_call") play(LAST_CALL);
    else if (circle.beat !== before.beat && circle.last) play(cueFor(circle.last, false));
    else if (circle.solved.length > before.solved.length) {
      play([[0, 15 + (circle.solved.length % 12), 0.35, "sine"]], { over: true });
    }
  }, [circle]);
}
