import type { AnimatedCircle } from "../../shared/circle/pacing";
import { holderLine, progressOf, tileInWords } from "../../shared/circle/words";
import { Faces, moodAfter } from "../../shared/faces";
import { Fit } from "../../shared/layout/Fit";
import { Bowl, Boxes, Drawn, Tried } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import { Countdown } from "../../shared/time/Countdown";
import { useNames } from "../../shared/wire";
import { Heading } from "../layout";
import { Lights } from "./Lights";

/** One large phrase, and under it the one bowl. */
export function Solving({ circle }: { circle: AnimatedCircle }) {
  const calling = circle.wait === "last_call";
  return (
    <div class={`headed circle solving ${calling ? "calling-last" : ""}`}>
      <Heading of={circle} caption={progressOf(circle)} />
      <section class="felt progress">
        <Boxes boxes={circle.board ?? ""} lights />
        <Tried side={circle} />
      </section>
      {calling ? <LastCall circle={circle} /> : <Holder circle={circle} />}
      <Lights lit={circle.solved} icon="star" title="circle.have_it" />
    </div>
  );
}

function Holder({ circle }: { circle: AnimatedCircle }) {
  const names = useNames();
  const { last, turn } = circle;
  const holding = holderLine(circle, names);
  const line = last?.player ? tileInWords(last, names) : t("board.circle.guess_now");
  return (
    <section class="holder">
      <div class="hand">
        <Bowl tiles={circle.bowl} />
        {last && <Drawn key={circle.beat} move={last} brisk={circle.brisk} />}
      </div>
      <Faces
        of={turn ? [turn] : []}
        mood={last?.player === turn ? moodAfter(last) : "thinking"}
        size="4.4rem"
      />
      <div class="said" aria-live="polite" aria-atomic="true">
        <Fit most={1.8} least={0.8} look="commentary">
          <p key={line}>{line}</p>
        </Fit>
        <Fit most={2.4} least={0.9}>
          <h2 key={turn}>{holding}</h2>
        </Fit>
        <Countdown of={circle} />
      </div>
    </section>
  );
}

function LastCall({ circle }: { circle: AnimatedCircle }) {
  return (
    <section class="last-call">
      <div role="alert">
        <h2>{t("circle.last_call")}</h2>
      </div>
      <Countdown of={circle} counted />
    </section>
  );
}
