import { useEffect, useState } from "preact/hooks";

/** A board as play left it for one frame, so that the rest of it can be seen to arrive. */
export function useFillingIn(unsolved: string | null, whole: string | null): string {
  const [filled, setFilled] = useState(false);
  useEffect(() => setFilled(true), []);
  return (filled ? whole : unsolved) ?? "";
}
