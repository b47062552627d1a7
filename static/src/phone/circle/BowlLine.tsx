import { useEffect } from "preact/hooks";
import type { AnimatedCircle } from "../../shared/circle/pacing";
import { holderLine, tileInWords } from "../../shared/circle/words";
import { Problem } from "../../shared/controls";
import { Drawn } from "../../shared/pieces";
import { buzz } from "../../shared/sound";
import { t } from "../../shared/text/catalogue";
import { Countdown } from "../../shared/time/Countdown";
import { Link, useCan, useNames, useSender, useView } from "../../shared/wire";
import type { Device } from "../device/device";
import { DrawButton, Letters } from "../solving/moves";

/** The latest tile and who has the bowl. On a shared phone it acts for whichever seat has it. */
export function BowlLine({ circle, device }: { circle: AnimatedCircle; device: Device }) {
  const holder = device.joined.find((seat) => seat.view?.me.id === circle.turn);
  return (
    <Link.Provider value={holder ?? device.inHand}>
      <Line circle={circle} mine={holder !== undefined} />
    </Link.Provider>
  );
}

function Line({ circle, mine }: { circle: AnimatedCircle; mine: boolean }) {
  const { me } = useView();
  const [names, can, sender] = [useNames(), useCan(), useSender()];
  const at = { circle: circle.id, step: circle.step };
  const calling = circle.wait === "last_call";
  useEffect(() => {
    if (mine || calling) buzz();
  }, [mine, calling]);
  const lastTile = circle.last?.player && tileInWords(circle.last, names, me.id);
  const asking = circle.pending === "vowel" ? "phone.circle.vowel" : "phone.circle.consonant";
  const own = t(circle.pending ? asking : "phone.circle.your_bowl");
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus in the field.
    <div
      class={`bowl-line ${mine ? "mine" : ""} ${calling ? "calling-last" : ""}`}
      // A tap anywhere here leaves the keyboard up.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div class="row news">
        {circle.last && !calling && (
          <Drawn key={circle.beat} move={circle.last} brisk={circle.brisk} />
        )}
        <div
          aria-live="polite"
          aria-atomic="true"
          class={can("circle_draw") || can("circle_choose") ? "unseen" : ""}
        >
          <b>{calling ? t("circle.last_call") : mine ? own : holderLine(circle, names)}</b>
          <p>{!calling && !can("circle_choose") && lastTile}</p>
        </div>
        <DrawButton command={{ type: "circle_draw", ...at }} tiles={circle.bowl} sender={sender} />
      </div>
      {can("circle_choose") && (
        <div class="choosing">
          <b aria-hidden="true">{own}</b>
          <Letters command={{ type: "circle_choose", ...at }} sender={sender} />
        </div>
      )}
      <Countdown of={circle} counted={calling} />
      <Problem refusal={sender.refusal?.error === "stale" ? null : sender.refusal} />
    </div>
  );
}
