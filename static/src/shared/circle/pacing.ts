/** How a screen spreads over time what the server sends of a circle all at once. */
import { useRef, useState } from "preact/hooks";
import { useTimeout } from "../browser/timers";
import type { Circle } from "../wire";

/** A circle as it is being shown. `beat` changes with each tile that comes out. */
export interface AnimatedCircle extends Circle {
  beat: string;
  /** Whether another tile is about to follow. */
  brisk: boolean;
}

/**
 * The circle with its latest run of tiles coming out one at a time. A screen that arrives in the
 * middle of a phrase is shown the board as it stands.
 */
export function useTileByTile(circle: Circle): AnimatedCircle {
  const { frames, frame_seconds: seconds, step } = circle;
  const missed = useRef(circle.phase === "solving" && circle.wait !== "reading" ? step : null);
  const [shown, setShown] = useState({ step, count: 0 });
  const count = missed.current === step ? frames.length : shown.step === step ? shown.count : 0;
  const frame = count < frames.length - 1 ? frames[count] : undefined;
  const next = (): void => setShown({ step, count: count + 1 });
  useTimeout(next, frame ? 1000 * seconds : null, [step, count]);
  return {
    ...circle,
    ...(frame && { ...frame, pending: null }),
    brisk: frame !== undefined,
    beat: `${step} ${frame ? count : "last"}`,
  };
}

/** The stages of revealing an author: the votes, the author's name, and the story. */
export type Beat = "votes" | "author" | "story";

const BEAT_MS = { votes: 2600, author: 3400, story: null };

/**
 * How far the reveal has got. A screen that did not see the phrase being played has no suspense to
 * keep, and shows the story at once. Call it from a component that lasts as long as the phrase.
 */
export function useBeat({ phase, votes }: Circle): Beat {
  const [passed, setPassed] = useState(phase === "story" ? 2 : 0);
  const told = phase === "story";
  const beats: Beat[] = votes ? ["votes", "author"] : ["author"];
  const beat = beats[passed] ?? "story";
  useTimeout(() => setPassed(passed + 1), told ? BEAT_MS[beat] : null, [passed]);
  return beat;
}
