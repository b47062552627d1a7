import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../text/catalogue";
import { useLink } from "../wire/hooks";
import type { Circle } from "../wire/types";

const TICK_MS = 200;

/** The seconds that are left of the circle's wait, by this page's own clock. Null if it has no end. */
export function useSecondsLeft({ countdown, wait }: Circle): number | null {
  const link = useLink();
  const [end, setEnd] = useState(0);
  const [, tick] = useState(0);
  const endIn = (seconds: number): void => setEnd(performance.now() + seconds * 1000);
  useLayoutEffect(() => endIn(countdown?.seconds ?? 0), [wait, countdown?.id, countdown?.seconds]);
  // A page that has just arrived, or come back, may have missed the start of the wait.
  useEffect(() => {
    link.ask("time_left", {}).then(({ seconds }) => seconds === undefined || endIn(seconds));
  }, [link, link.socket.id]);
  const running = countdown !== null;
  useEffect(() => {
    const timer = running ? setInterval(() => tick((ticks) => ticks + 1), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return countdown && Math.max(0, (end - performance.now()) / 1000);
}

/** A bar that drains, and for a wait that is worth counting, its seconds. It always takes its room. */
export function Countdown({ circle, counted }: { circle: Circle; counted?: boolean }) {
  const left = useSecondsLeft(circle);
  const shown = left !== null && circle.wait !== "reading";
  const seconds = Math.ceil(left ?? 0);
  const share = (left ?? 0) / (circle.countdown?.seconds ?? 1);
  return (
    <div
      class={`countdown ${shown ? "" : "idle"}`}
      role="timer"
      aria-label={t("circle.seconds", { count: seconds })}
    >
      <span>
        <span key={circle.countdown?.id} style={{ transform: `scaleX(${Math.min(share, 1)})` }} />
      </span>
      {counted && <b>{seconds}</b>}
    </div>
  );
}
