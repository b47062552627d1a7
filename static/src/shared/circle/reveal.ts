import { useEffect, useState } from "preact/hooks";
import type { Circle } from "../wire/types";

/** Where the votes went, then who it was, and then the story. */
export type Beat = "votes" | "author" | "story";

const VOTES_MS = 2600;
const AUTHOR_MS = 3400;

/**
 * How far the reveal has got. A screen that did not see the phrase being played has no suspense to
 * keep, and shows the story at once. Call it from a component that lasts as long as the phrase.
 */
export function useBeat({ phase, votes }: Circle): Beat {
  const [passed, setPassed] = useState(phase === "story" ? 2 : 0);
  const told = phase === "story";
  const beats: Beat[] = votes ? ["votes", "author"] : ["author"];
  const beat = beats[passed] ?? "story";
  useEffect(() => {
    if (!told || beat === "story") return;
    const timer = setTimeout(() => setPassed(passed + 1), beat === "votes" ? VOTES_MS : AUTHOR_MS);
    return () => clearTimeout(timer);
  }, [told, beat, passed]);
  return beat;
}
