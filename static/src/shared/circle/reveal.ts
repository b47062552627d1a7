import { useState } from "preact/hooks";
import { useTimeout } from "../browser/timers";
import type { Circle } from "../wire/types";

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
