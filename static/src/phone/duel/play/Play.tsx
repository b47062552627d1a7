import { useEffect, useState } from "preact/hooks";
import { Action, Problem } from "../../../shared/controls";
import { useHasDraft } from "../../../shared/drafts/hooks";
import { commentary } from "../../../shared/duel/words";
import { Boxes, Tried } from "../../../shared/pieces";
import { buzz } from "../../../shared/sound";
import { t } from "../../../shared/text/catalogue";
import { other, useCan, useNames, useView } from "../../../shared/wire";
import { ThemeLine, Title, useDockFocus } from "../../sheet";
import type { InDuel } from "../props";
import { Sharing } from "../Sharing";
import { TurnBanner } from "../TurnBanner";
import { OwnGuess, useGuessing } from "./Guess";
import { Concede, Moves } from "./Moves";
import { NearMiss, Notes } from "./margin";
import { OwnPhrase } from "./OwnPhrase";
import "./play.css";

export function Play({ duel, side }: InDuel) {
  const [can, { sender, pencil }] = [useCan(), useGuessing({ duel, side })];
  const [mine, theirs] = [duel.sides[side], duel.sides[other(side)]];
  const rival = useNames()(theirs);
  const board = mine.board ?? "";
  const at = { duel: duel.id, step: duel.step ?? 0 };
  // The field stays open when the turn comes or goes, so that nobody is stopped in mid-word.
  const [writing, setWriting] = useState(useHasDraft("text", duel.id));
  const [write, close] = [() => setWriting(true), () => setWriting(false)];
  const mustPick = can("choose") || can("give");
  const dock = useDockFocus();

  return (
    <>
      <div class="stack play">
        <Turn duel={duel} side={side} />
        <section class="stack solving">
          <h2 class="eyebrow">{t("phone.play.solve")}</h2>
          {writing ? (
            <OwnGuess duel={duel} side={side} pencil={pencil} sender={sender} close={close}>
              <Action command={{ type: "draw", ...at }} sender={sender} done={close}>
                {t("phone.play.draw")}
              </Action>
            </OwnGuess>
          ) : (
            <Boxes boxes={board} pencil={pencil.preview?.boxes} share={0.26} lights />
          )}
          <Tried side={mine} />
          <NearMiss duel={duel} side={side} />
          <Notes duel={duel} side={side} />
          <ThemeLine of={duel} />
        </section>
        <div class="stack aside">
          <OwnPhrase
            found={theirs.board}
            note={t("phone.own.progress", { name: rival, count: theirs.bowl })}
          />
          <Sharing duel={duel} side={side} />
          <Concede duel={duel} side={side} />
        </div>
      </div>
      {(!writing || mustPick) && (
        <div class={`dock ${mustPick ? "pressing" : ""}`} ref={dock}>
          {!writing && <Problem refusal={sender.refusal} />}
          <Moves duel={duel} side={side} sender={sender} pencil={pencil} write={write} />
        </div>
      )}
    </>
  );
}

/** Whose move it is, and what the last one did. */
function Turn({ duel, side }: InDuel) {
  const [names, { me }] = [useNames(), useView()];
  const mayGuess = useCan()("guess");
  const lastGuess = duel.last_guesses !== null;
  const myMove = lastGuess ? mayGuess : duel.to_move === side;
  const mover = myMove ? side : other(side);
  const heading = duel.pending === "give" ? "phone.play.giving" : "phone.play.yours";
  const title = lastGuess ? "evening.last_guess" : myMove ? heading : "turn_of";
  useEffect(() => {
    if (myMove) buzz();
  }, [myMove]);
  return (
    <TurnBanner
      duel={duel}
      mover={mover}
      mine={myMove}
      line={lastGuess && mayGuess ? t("phone.play.last_now") : commentary(duel, names, me.id)}
      withoutTile={lastGuess}
      withFace
    >
      <Title>{t(title, { name: names(duel.sides[mover]) })}</Title>
    </TurnBanner>
  );
}
