import { useEffect, useState } from "preact/hooks";

/** Returns `unsolved` for a frame and then `whole`, so that the missing letters are seen to land. */
export function useFillingIn(unsolved: string | null, whole: string | null): string {
  const [filled, setFilled] = useState(false);
  useEffect(() => setFilled(true), []);
  return (filled ? whole : unsolved) ?? "";
}
