import { useEffect, useLayoutEffect } from "preact/hooks";
import { progressOf, tally } from "../../shared/circle/words";
import { Button, Icon } from "../../shared/controls";
import { submitted } from "../../shared/forms";
import { StoryPhoto } from "../../shared/media/Photo";
import { Boxes, Confetti, Tried } from "../../shared/pieces";
import { play, WIN } from "../../shared/sound";
import { t } from "../../shared/text/catalogue";
import { AtTheLastMoment } from "../../shared/time/Countdown";
import { useCan, useSender, useView } from "../../shared/wire";
import { Cheers, ThemeLine, Title } from "../sheet";
import { GuessField } from "../solving/GuessField";
import { usePencil } from "../solving/pencil";
import { usePhraseDraft } from "../writing/Compose";
import { BowlLine } from "./BowlLine";
import type { AtCircle } from "./props";
import { Ballot } from "./Voting";

/** Solves a circle's phrase. Nothing here changes place, so tiles can come while one types. */
export function Solving({ circle, own, device }: AtCircle) {
  const [view, can, { id, number }] = [useView(), useCan(), circle];
  const { send, busy, refusal, clear } = useSender();
  const mayGuess = can("circle_guess");
  const unsealed = usePhraseDraft("circle").exists;
  const hasIt = circle.solved.includes(view.me.id ?? "");
  const board = circle.board ?? "";
  const clues = { board, tried: circle.tried, wrong: own.wrong && mayGuess ? [own.wrong] : [] };
  const pencil = usePencil("text", `${id} ${number}`, clues, clear);
  const pencilled = pencil.preview?.boxes;
  const full = pencilled && !pencilled.includes("_") ? pencilled : null;
  useLayoutEffect(pencil.draft.focus, []);

  async function guess(text: string | null): Promise<void> {
    if (text === null) return;
    const command = { type: "circle_guess", circle: id, number, text } as const;
    // Those who share a phone guess once, for all of its seats.
    for (const seat of device.others) {
      if (seat.view?.me.actions.includes(command.type)) seat.send(command);
    }
    await send(command);
  }

  async function say(): Promise<void> {
    if (mayGuess) await guess(await pencil.ready());
  }

  return (
    <form class="stack circle-play" onSubmit={submitted(say)}>
      <div class="row wraps circle-head">
        <Title>{progressOf(circle)}</Title>
        <p class="soft">{t("circle.have_it", tally(view, circle.solved))}</p>
      </div>
      <div class="solving" onPointerUp={pencil.draft.focus}>
        <Boxes
          boxes={board}
          pencil={hasIt ? undefined : pencilled}
          cursor={!hasIt}
          share={0.2}
          lights
        />
      </div>
      <BowlLine circle={circle} device={device} />
      {hasIt ? (
        <GotIt points={own.points} />
      ) : (
        <GuessField pencil={pencil} refusal={refusal}>
          <Button
            type="submit"
            look="primary say"
            data-action="circle_guess"
            aria-label={t("phone.guess.say")}
            disabled={busy || !mayGuess}
            onMouseDown={(event) => event.preventDefault()}
            icon="check"
          />
        </GuessField>
      )}
      <div role="status" aria-live="polite">
        {!hasIt && !mayGuess && (
          <p class="problem">
            {t(circle.wait === "last_call" ? "phone.circle.wrong_at_last" : "phone.circle.wrong")}
          </p>
        )}
      </div>
      {mayGuess && circle.wait === "last_call" && (
        <AtTheLastMoment of={circle} act={() => guess(full)} />
      )}
      {can("circle_vote") && (
        <>
          <h2>{t("circle.whose")}</h2>
          <Ballot circle={circle} own={own} device={device} />
        </>
      )}
      {hasIt && <Cheers />}
      <StoryPhoto path={circle.photo} />
      <Tried side={circle} />
      <ThemeLine of={circle} />
      <p class="soft">{t("phone.circle.bluff")}</p>
      {unsealed && circle.number === 1 && <p class="soft">{t("phone.circle.unsealed")}</p>}
    </form>
  );
}

/** Congratulates a solver. It shows no letter, since a neighbour may still be solving. */
function GotIt({ points }: { points: number }) {
  useEffect(() => play(WIN), []);
  return (
    <div class="row got-it" role="alert">
      <Confetti />
      <Icon name="star" />
      <p>
        <b>{t("phone.circle.got_it")}</b> {points > 0 && t("phone.circle.worth", { count: points })}
      </p>
    </div>
  );
}
