import { useEffect } from "preact/hooks";
import type { Circle, Evening } from "../wire/types";
import { useSecondsLeft } from "./secondsLeft";

/** How long before a clock runs out a finished guess is sent by itself. */
const LAST_MOMENT_SECONDS = 1.5;

/** Does something just before a wait ends. It draws nothing. */
export function AtTheLastMoment({ of, act }: { of: Circle | Evening; act: () => void }) {
  const left = useSecondsLeft(of);
  const due = left !== null && left > 0 && left < LAST_MOMENT_SECONDS;
  useEffect(() => {
    if (due) act();
  }, [due]);
  return null;
}
