import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../text/catalogue";
import { useLink, useView } from "../wire/hooks";
import type { Circle, Evening } from "../wire/types";

const TICK_MS = 200;

/** The seconds that are left of a wait, by this page's own clock. Null if it has no end. */
export function useSecondsLeft(timed: Circle | Evening): number | null {
  const link = useLink();
  const { paused } = useView().party;
  const { countdown } = timed;
  const [of, wait] =
    "acts" in timed ? (["evening", timed.step] as const) : (["circle", timed.wait] as const);
  const [end, setEnd] = useState(0);
  const [, tick] = useState(0);
  const endIn = (seconds: number): void => setEnd(performance.now() + seconds * 1000);
  useLayoutEffect(() => endIn(countdown?.seconds ?? 0), [wait, countdown?.id]);
  // The page may have missed the start of the wait, or the host may have paused or stretched it.
  const stretched = of === "evening" && countdown?.seconds;
  useEffect(() => {
    link.ask("time_left", { of }).then(({ seconds }) => seconds === undefined || endIn(seconds));
  }, [link, link.socket.id, paused, stretched]);
  const running = countdown !== null && !paused;
  useEffect(() => {
    const timer = running ? setInterval(() => tick((ticks) => ticks + 1), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return running ? Math.max(0, (end - performance.now()) / 1000) : null;
}

/** "15" in a short wait, and "0:15" in a long one. */
function asAClock(seconds: number, total: number): string {
  if (total <= 60) return String(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A bar that drains, and for a wait that is worth counting, its time. It always takes its room. */
export function Countdown({ of, counted }: { of: Circle | Evening; counted?: boolean }) {
  const left = useSecondsLeft(of);
  const shown = left !== null && !("wait" in of && of.wait === "reading");
  const seconds = Math.ceil(left ?? 0);
  const share = (left ?? 0) / (of.countdown?.seconds ?? 1);
  return (
    <div
      class={`countdown ${shown ? "" : "idle"}`}
      role="timer"
      aria-label={t("circle.seconds", { count: seconds })}
    >
      <span>
        <span key={of.countdown?.id} style={{ transform: `scaleX(${Math.min(share, 1)})` }} />
      </span>
      {counted && <b>{asAClock(seconds, of.countdown?.seconds ?? 0)}</b>}
    </div>
  );
}

/** How long before a clock runs out a finished text is sent by itself. */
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
