import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useTicks } from "../browser/timers";
import { useLink, useView } from "../wire/hooks";
import type { Circle, Countdown, Evening } from "../wire/types";

const TICK_MS = 200;

/** Anything with a countdown. Only a call to sleeping phones runs while the party is held. */
export type Timed = Circle | Evening | { wait: "call"; countdown: Countdown | null };

/** The seconds that are left of a wait, by this page's own clock. Null if it has no end. */
export function useSecondsLeft(timed: Timed): number | null {
  const link = useLink();
  const { hold } = useView().party;
  const { countdown } = timed;
  const wait = "acts" in timed ? timed.step : timed.wait;
  const [end, setEnd] = useState(0);

  const endIn = (seconds: number): void => setEnd(performance.now() + seconds * 1000);
  useLayoutEffect(() => endIn(countdown?.seconds ?? 0), [wait, countdown?.id]);
  // The page may have missed the start of the wait, or it may have been held or made longer.
  const longer = countdown?.extra;
  useEffect(() => {
    link.ask("time_left", {}).then(({ seconds }) => seconds === undefined || endIn(seconds));
  }, [link, link.socket.id, hold, longer]);
  const running = countdown !== null && (!hold || wait === "call");
  useTicks(TICK_MS, running);
  return running ? Math.max(0, (end - performance.now()) / 1000) : null;
}
