import { useRef, useState } from "preact/hooks";
import { Button, Icon } from "../../shared/controls";
import { useHasDraft } from "../../shared/drafts/hooks";
import { Predicting } from "../../shared/duel/asides";
import { commentary, verdict } from "../../shared/duel/words";
import { Faces } from "../../shared/faces";
import { Boxes } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import type { Duel, SideIndex } from "../../shared/wire";
import { other, SIDES, useCan, useNames, useSender, useView } from "../../shared/wire";
import { Cheers, ThemeLine } from "../sheet";
import { usePencil } from "../solving/pencil";
import { Guess } from "./play/Guess";
import { suspenseIn } from "./props";
import { Concession, Told } from "./story/Told";
import { TurnBanner } from "./TurnBanner";
import "./duel.css";

/** Whether a duel has anything to show an audience yet. */
export const isOnShow = ({ phase }: Duel): boolean => phase === "playing" || phase === "story";

/** The duel on the board, for a player who is not in it. */
export function Audience({ duel }: { duel: Duel }) {
  const names = useNames();
  const [{ me }, mover] = [useView(), duel.to_move ?? 0];
  const sealed = useRef(me.predictions);
  if (duel.phase === "playing") sealed.current = me.predictions;

  /** Says whether this guest's prediction of a side's board was right, if they made one. */
  function verdictOn(side: SideIndex) {
    const guess = sealed.current[side]?.guess;
    if (!guess || duel.sides[other(side)].walked_off) return null;
    const right = duel.oracles.some((each) => each.player === me.id && each.side === side);
    const line = t(right ? "phone.predict.right" : "phone.predict.wrong", { guess });
    return <p class="notice plain">{line}</p>;
  }

  if (duel.phase === "story") {
    return (
      <section class={`stack ${suspenseIn(duel)}`}>
        <h2 class="result">{verdict(duel, names)}</h2>
        <Concession duel={duel} />
        {SIDES.map(verdictOn)}
        <Told duel={duel} />
        <Cheers />
      </section>
    );
  }
  return (
    <section class="stack">
      <TurnBanner duel={duel} mover={mover} line={commentary(duel, names)}>
        <h2>{t("turn_of", { name: names(duel.sides[mover]) })}</h2>
      </TurnBanner>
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
  const [board, { tried }] = [duel.sides[side].board ?? "", duel.sides[side]];
  const sender = useSender();
  const pencil = usePencil(`text ${side}`, duel.id, { board, tried }, sender.clear);
  const author = useNames()(duel.sides[other(side)]);
  return (
    <div class={`stack tight watched side-${side}`}>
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
