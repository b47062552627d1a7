import { useEffect, useState } from "preact/hooks";
import { Action } from "../shared/controls/Action";
import { Button } from "../shared/controls/Button";
import { Confirm } from "../shared/controls/Dialog";
import { Problem } from "../shared/controls/Problem";
import { Explained } from "../shared/help/Explained";
import { Boxes } from "../shared/pieces/Boxes";
import { Drawn } from "../shared/pieces/Drawn";
import { Tried } from "../shared/pieces/Tried";
import { buzz } from "../shared/sound/synth";
import { t } from "../shared/text/catalogue";
import { commentary } from "../shared/text/spoken";
import { type Sender, useCan, useNames, useSender, useView } from "../shared/wire/hooks";
import { other } from "../shared/wire/sides";
import { Sharing } from "./Company";
import { DrawButton } from "./DrawButton";
import { useHasDraft } from "./draft";
import { Guess } from "./Guess";
import { Keypad } from "./Keypad";
import { OwnPhrase } from "./OwnPhrase";
import { type InDuel, Patience, ThemeLine, Title, useDockFocus } from "./screen";

export function Play({ duel, side }: InDuel) {
  const sender = useSender();
  const names = useNames();
  const { me } = useView();
  const [guessing, setGuessing] = useState(useHasDraft("text", duel.id));
  const mayGuess = useCan()("guess");
  useEffect(() => setGuessing((open) => open && mayGuess), [mayGuess]);
  const [mine, theirs] = [duel.sides[side], duel.sides[other(side)]];
  const rival = names(theirs);
  const lastGuess = duel.last_guesses !== null;
  const myMove = lastGuess ? mayGuess : duel.to_move === side;
  const heading = duel.pending === "give" ? "phone.play.giving" : "phone.play.yours";
  const title = lastGuess ? "evening.last_guess" : myMove ? heading : "turn_of";
  const writing = guessing && mayGuess;
  const dock = useDockFocus();
  useEffect(() => {
    if (myMove) buzz();
  }, [myMove]);

  return (
    <>
      <div class="stack play">
        <div
          class={`turn ${myMove ? "mine" : `side-${other(side)}`}`}
          aria-live="polite"
          aria-atomic="true"
        >
          {duel.last && !lastGuess && <Drawn key={duel.step} move={duel.last} />}
          <div>
            <Title>{t(title, { name: rival })}</Title>
            <p>
              {lastGuess && mayGuess ? t("phone.play.last_now") : commentary(duel, names, me.id)}
            </p>
            {!lastGuess && <Explained duel={duel} />}
          </div>
        </div>
        <section class="stack solving">
          <h2 class="eyebrow">{t("phone.play.solve")}</h2>
          {writing ? (
            <Guess
              board={mine.board ?? ""}
              tried={mine.tried}
              wrong={me.guesses}
              command={{ type: "guess", duel: duel.id, step: duel.step ?? 0 }}
              label={t("phone.guess.say")}
              warning={t(lastGuess ? "phone.guess.last" : "phone.guess.risk")}
              close={() => setGuessing(false)}
            />
          ) : (
            <Boxes boxes={mine.board ?? ""} share={0.26} lights />
          )}
          <Tried side={mine} />
          <Notes duel={duel} side={side} />
          <ThemeLine of={duel} />
        </section>
        <div class="stack aside">
          <OwnPhrase
            found={theirs.board}
            note={t("phone.own.progress", { name: rival, count: theirs.bowl })}
          />
          <Sharing duel={duel} side={side} />
          <Confirm
            command={{ type: "concede", duel: duel.id }}
            label={t("phone.play.concede")}
            warning={t("phone.play.concede_warning", { name: rival })}
          />
        </div>
      </div>
      {!writing && (
        <div class="dock" ref={dock}>
          <Problem refusal={sender.refusal} />
          <Moves duel={duel} side={side} sender={sender} guess={() => setGuessing(true)} />
        </div>
      )}
    </>
  );
}

function Notes({ duel, side }: InDuel) {
  const { received, chosen } = duel.sides[side];
  const { guesses } = useView().me;
  const notes = [
    [t("phone.play.received"), Array.from(received).join(" ")],
    [t("phone.play.chosen"), Array.from(chosen).join(" ")],
  ].filter(([, letters]) => letters);
  return (
    <>
      {notes.length > 0 && (
        <p class="notes">
          {notes.map(([label, letters]) => (
            <span key={label}>
              <span class="eyebrow">{label}</span> <b>{letters}</b>
            </span>
          ))}
        </p>
      )}
      {guesses.length > 0 && (
        <div>
          <h3 class="eyebrow">{t("phone.play.wrong_guesses")}</h3>
          {guesses.map((guess, index) => (
            <p key={index}>
              <s>{guess}</s>
            </p>
          ))}
        </div>
      )}
    </>
  );
}

/** The one thing to do now, under the thumb. */
function Moves({ duel, side, sender, guess }: InDuel & { sender: Sender; guess: () => void }) {
  const can = useCan();
  const rival = useNames()(duel.sides[other(side)]);
  const { board, bowl } = duel.sides[side];
  const at = { duel: duel.id, step: duel.step ?? 0 };
  if (can("choose") || can("give")) return <Keypad duel={duel} rival={rival} sender={sender} />;
  if (!can("guess")) {
    if (duel.last_guesses) return <Patience>{t("phone.theme.waiting", { name: rival })}</Patience>;
    const key = duel.pending === "give" ? "phone.play.wait_gift" : "phone.play.wait";
    return <Patience>{t(key, { name: rival })}</Patience>;
  }
  if (board && !board.includes("_")) {
    return (
      <Action command={{ type: "guess", ...at, text: board }} look="primary" sender={sender}>
        {t("phone.play.got_it")}
      </Action>
    );
  }
  return (
    <div class="moves">
      <DrawButton command={{ type: "draw", ...at }} tiles={bowl} sender={sender} />
      <Button class={`button ${can("draw") ? "" : "primary"}`} data-opens="guess" onClick={guess}>
        {t("phone.play.guess")}
      </Button>
    </div>
  );
}
