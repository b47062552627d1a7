import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useTicks } from "../browser/timers";
import { t } from "../text/catalogue";
import { type Circle, type Evening, useLink, useView } from "../wire";
import "./countdown.css";

const TICK_MS = 200;

/** Anything with a countdown. Only a call to sleeping phones runs while the party is held. */
type Timed = Circle | Evening | { wait: "call"; countdown: Circle["countdown"] };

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

/** Formats the seconds left: "15" in a wait of up to a minute, and "0:15" in a longer one. */
function asAClock(seconds: number, total: number): string {
  if (total <= 60) return String(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A bar of which a share, from 0 to 1, is filled. */
export const Bar = ({ share }: { share: number }) => (
  <span class="bar">
    <span style={{ transform: `scaleX(${share})` }} />
  </span>
);

/** A bar that drains, with the time left if it is `counted`. While idle it keeps its space. */
export function Countdown({ of, counted }: { of: Timed; counted?: boolean }) {
  const left = useSecondsLeft(of);
  const shown = left !== null && !("wait" in of && of.wait === "reading");
  const seconds = Math.ceil(left ?? 0);
  const share = (left ?? 0) / (of.countdown?.seconds ?? 1);
  return (
    <div
      class={`row countdown ${shown ? "" : "idle"}`}
      role="timer"
      aria-label={t("circle.seconds", { count: seconds })}
    >
      <Bar key={of.countdown?.id} share={Math.min(share, 1)} />
      {counted && <b>{asAClock(seconds, of.countdown?.seconds ?? 0)}</b>}
    </div>
  );
}

/** The time left for sleeping phones to wake. It starts once most of the room is awake. */
export function CallClock() {
  const countdown = useView().party.call_clock;
  return countdown && <Countdown key={countdown.id} of={{ wait: "call", countdown }} counted />;
}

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
