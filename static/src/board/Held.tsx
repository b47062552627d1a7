import { useEffect, useRef } from "preact/hooks";
import { play, run } from "../shared/sound";
import { t } from "../shared/text/catalogue";
import { CallClock } from "../shared/time/Countdown";
import { calledIn, holdInWords } from "../shared/time/hold";
import { useNames, useView } from "../shared/wire";
import { Crowd, usePagedGuests } from "./layout";
import "./held.css";

// The chime that calls sleeping phones back, and the times at which it rings.
const CHIME = run([19, 15, 10, 15], 0.32, 1.1, "sine");
const CHIMES_MS = [0, 15_000, 30_000];

/** What the TV shows while party time stands still. */
export function Held() {
  const view = useView();
  const [title, line] = holdInWords(view, useNames()) ?? [];
  if (view.party.hold === "phones") return <Call />;
  return (
    <div class="centre paused">
      <h1>{title}</h1>
      <p class="soft">{line}</p>
    </div>
  );
}

/** Shows the guests whose phones are asleep, and wakes each face when its phone wakes. */
function Call() {
  const view = useView();
  const calling = calledIn(view);
  const called = useRef(new Set<string>()).current;
  for (const id of calling) called.add(id);
  const everyone = view.party.players.filter(({ id }) => called.has(id));
  // In a crowd, those who are back make room for those who are not.
  const listed =
    everyone.length > 12 ? everyone.filter(({ id }) => calling.includes(id)) : everyone;
  const { shown } = usePagedGuests(listed, 420);
  useEffect(() => {
    const timers = CHIMES_MS.map((ms) => setTimeout(() => play(CHIME), ms));
    return () => timers.forEach(clearTimeout);
  }, []);
  return (
    <section class="headed felt call">
      <h1 aria-live="polite">{t("board.call", { count: everyone.length })}</h1>
      <Crowd
        most={4.4}
        members={shown.map((each) =>
          calling.includes(each.id)
            ? { ...each, mood: "asleep", look: "dozing" }
            : { ...each, mood: "happy", look: "back" },
        )}
      />
      <p>{t(view.party.call_is_overdue ? "board.call.overdue" : "board.call.how")}</p>
      <CallClock />
    </section>
  );
}
