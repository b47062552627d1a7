import { t } from "../text/catalogue";
import { useView } from "../wire/hooks";
import { type Timed, useSecondsLeft } from "./secondsLeft";
import "./countdown.css";

/** Formats the seconds left: "15" in a wait of up to a minute, and "0:15" in a longer one. */
function asAClock(seconds: number, total: number): string {
  if (total <= 60) return String(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A bar that drains, and for a wait that is worth counting, its time. It always takes its room. */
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
      <span>
        <span key={of.countdown?.id} style={{ transform: `scaleX(${Math.min(share, 1)})` }} />
      </span>
      {counted && <b>{asAClock(seconds, of.countdown?.seconds ?? 0)}</b>}
    </div>
  );
}

/** The time left for sleeping phones to wake. It starts once most of the room is awake. */
export function CallClock() {
  const countdown = useView().party.call_clock;
  return countdown && <Countdown key={countdown.id} of={{ wait: "call", countdown }} counted />;
}
