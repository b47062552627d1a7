import { useRef, useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { Icon } from "../../shared/controls/Icon";
import { useHasDraft } from "../../shared/drafts/hooks";
import { Predicting } from "../../shared/duel/Predicting";
import { commentary, verdict } from "../../shared/duel/words";
import { Faces } from "../../shared/faces/Faces";
import { Boxes } from "../../shared/pieces/Boxes";
import { Drawn } from "../../shared/pieces/Drawn";
import { t } from "../../shared/text/catalogue";
import { useCan, useNames, useSender, useView } from "../../shared/wire/hooks";
import { other, SIDES } from "../../shared/wire/sides";
import type { Duel, SideIndex } from "../../shared/wire/types";
import { Cheers } from "../sheet/Cheers";
import { ThemeLine } from "../sheet/screen";
import { usePencil } from "../solving/pencil";
import { Guess } from "./play/Guess";
import { suspenseIn } from "./props";
import { Concession, Told } from "./story/Told";
import "./duel.css";

/** Whether a duel has anything to show an audience yet. */
export const isOnShow = ({ phase }: Duel): boolean => phase === "playing" || phase === "story";

/** The duel on the board, for a player who is not in it. */
export function Audience({ duel }: { duel: Duel }) {
  const names = useNames();
  const { me } = useView();
  const sealed = useRef(me.predictions);
  if (duel.phase === "playing") sealed.current = me.predictions;
  if (duel.phase === "story") {
    return (
      <section class={`stack ${suspenseIn(duel)}`}>
        <h2 class="result">{verdict(duel, names)}</h2>
        <Concession duel={duel} />
        {SIDES.map((side) => {
          const guess = sealed.current[side]?.guess;
          const right = duel.oracles.some((each) => each.player === me.id && each.side === side);
          const key = right ? "phone.predict.right" : "phone.predict.wrong";
          return (
            guess &&
            !duel.sides[other(side)].walked_off && (
              <p key={side} class="notice plain">
                {t(key, { guess })}
              </p>
            )
          );
        })}
        <Told duel={duel} />
        <Cheers />
      </section>
    );
  }
  return (
    <section class="stack">
      <div class={`turn side-${duel.to_move} ${suspenseIn(duel)}`} aria-live="polite">
        {duel.last && <Drawn key={duel.step} move={duel.last} />}
        <div>
          <h2>{t("turn_of", { name: names(duel.sides[duel.to_move ?? 0]) })}</h2>
          <p key={duel.step} class="result">
            {commentary(duel, names)}
          </p>
        </div>
      </div>
      <ThemeLine of={duel} />
      {SIDES.map((side) => (
        <Watched key={side} duel={duel} side={side} />
      ))}
      <Cheers />
    </section>
  );
}

function Watched({ duel, side }: { duel: Duel; side: SideIndex }) {
  const [guessing, setGuessing] = useState(useHasDraft(`text ${side}`, duel.id));
  const sealed = useView().me.predictions[side];
  const allowed = useCan()("predict");
  const board = duel.sides[side].board ?? "";
  const sender = useSender();
  const pencil = usePencil(
    `text ${side}`,
    duel.id,
    { board, tried: duel.sides[side].tried },
    sender.clear,
  );
  const author = useNames()(duel.sides[other(side)]);
  return (
    <div class={`stack watched side-${side}`}>
      <h3 class="eyebrow">
        <Faces of={duel.sides[other(side)].players} most={2} size="1.5em" />
        {t("phrase_of", { name: author })}
      </h3>
      {guessing && allowed ? (
        <Guess
          pencil={pencil}
          sender={sender}
          board={board}
          command={{ type: "predict", duel: duel.id, side }}
          label={t("phone.predict.seal")}
          warning={t("phone.predict.how")}
          close={() => setGuessing(false)}
        />
      ) : (
        <>
          <Boxes boxes={board} share={0.14} lights />
          {sealed && (
            <p class="soft">
              <Icon name="lock" /> {t("phone.predict.sealed", { count: sealed.points, ...sealed })}
            </p>
          )}
          {allowed && (
            <Button data-opens="predict" onClick={() => setGuessing(true)}>
              {t(sealed ? "phone.predict.change" : "phone.predict.open")}
            </Button>
          )}
          <Predicting side={side} />
        </>
      )}
    </div>
  );
}
