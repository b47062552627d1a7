import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { Confirm } from "../../shared/controls/Confirm";
import { Dialog } from "../../shared/controls/Dialog";
import { Icon } from "../../shared/controls/Icon";
import { Problem } from "../../shared/controls/Problem";
import { Explained } from "../../shared/duel/Explained";
import { commentary } from "../../shared/duel/words";
import { Faces } from "../../shared/faces/Faces";
import { moodIn } from "../../shared/faces/moods";
import { Bowl } from "../../shared/pieces/Bowl";
import { Boxes } from "../../shared/pieces/Boxes";
import { Drawn } from "../../shared/pieces/Drawn";
import { Tried } from "../../shared/pieces/Tried";
import { t } from "../../shared/text/catalogue";
import { Link, useNames, useSender, useView } from "../../shared/wire/hooks";
import { other, SIDES } from "../../shared/wire/sides";
import type { SideIndex } from "../../shared/wire/types";
import { Guess } from "../duel/play/Guess";
import { Moves } from "../duel/play/Moves";
import { NearMiss } from "../duel/play/NearMiss";
import { Notes } from "../duel/play/Notes";
import type { InDuel } from "../duel/props";
import { suspenseIn } from "../duel/props";
import { useDockFocus } from "../sheet/dock";
import { ThemeLine, Title } from "../sheet/screen";
import { usePencil } from "../solving/pencil";
import { Shared } from "./Shared";
import type { OnTheSofa } from "./together";

/** Both boards and both bowls, and under them the controls of whoever has the move. */
export function Table({ seats, duel }: OnTheSofa) {
  const names = useNames();
  // Either may have their last guess first.
  const [first, setFirst] = useState<SideIndex>(0);
  const last = duel.last_guesses;
  const mover = last ? (last[first] ? first : other(first)) : (duel.to_move ?? 0);
  const title = duel.last_guesses
    ? "phone.sofa.last"
    : duel.pending === "give"
      ? "phone.sofa.gives"
      : "turn_of";
  return (
    <>
      <div
        class={`turn mine side-${mover} ${suspenseIn(duel)}`}
        aria-live="polite"
        aria-atomic="true"
      >
        {duel.last && <Drawn key={duel.step} move={duel.last} />}
        <div>
          <Title>{t(title, { name: names(duel.sides[mover]) })}</Title>
          <p key={duel.step} class="result">
            {commentary(duel, names)}
          </p>
          <Explained duel={duel} />
        </div>
      </div>
      {last?.every(Boolean) && (
        <Button class="button" data-pass onClick={() => setFirst(other(mover))}>
          {t("phone.pass.to", { name: names(duel.sides[other(mover)]) })}
        </Button>
      )}
      <div class="hands">
        {SIDES.map((side) => (
          <Link.Provider key={side} value={seats[side]}>
            <Hand duel={duel} side={side} isToMove={side === mover} />
          </Link.Provider>
        ))}
      </div>
      <ThemeLine of={duel} />
      <Shared seats={seats} duel={duel} />
      <Link.Provider value={seats[mover]}>
        <Controls key={mover} duel={duel} side={mover} />
      </Link.Provider>
    </>
  );
}

function Hand({ duel, side, isToMove }: InDuel & { isToMove: boolean }) {
  const [own, names] = [duel.sides[side], useNames()];
  const [looking, setLooking] = useState(false);
  const [name, rival] = [names(own), names(duel.sides[other(side)])];
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isToMove) frame.current?.scrollIntoView({ block: "nearest" });
  }, [isToMove]);
  // Side by side, each has the screen's height to itself.
  const share = matchMedia("(min-width: 44em)").matches ? 0.3 : 0.13;
  return (
    <section class={`stack solving side-${side} ${isToMove ? "to-move" : ""}`} ref={frame}>
      <header>
        <Faces of={own.players} mood={moodIn(duel, side)} />
        <h2>
          <bdi>{name}</bdi> <small class="soft">{t("phone.sofa.solves", { name: rival })}</small>
        </h2>
        <Bowl tiles={own.bowl} />
      </header>
      <Boxes boxes={own.board ?? ""} share={share} lights />
      <Tried side={own} />
      <Notes duel={duel} side={side} />
      <Button class="button quiet small" data-look onClick={() => setLooking(true)}>
        <Icon name="eye" />
        {t("phone.sofa.own", { name })}
      </Button>
      {looking && (
        <Dialog title={t("phone.sofa.look_away", { name: rival })} close={() => setLooking(false)}>
          <Private duel={duel} side={side} />
        </Dialog>
      )}
    </section>
  );
}

/** Even a near miss would tell the other something, so it too waits for them to look away. */
function Private({ duel, side }: InDuel) {
  const [isAlone, setAlone] = useState(false);
  const rival = duel.sides[other(side)];
  const [{ me }, name] = [useView(), useNames()(rival)];
  return (
    <div class="stack">
      {isAlone ? (
        <Boxes boxes={rival.board ?? ""} pencil={me.phrase ?? ""} share={0.2} look="own" />
      ) : (
        <Button class="button primary" data-peek onClick={() => setAlone(true)}>
          <Icon name="eye" />
          {t("phone.sofa.look")}
        </Button>
      )}
      {isAlone && <NearMiss duel={duel} side={side} />}
      <Confirm
        command={{ type: "concede", duel: duel.id }}
        label={t("phone.play.concede")}
        warning={t("phone.play.concede_warning", { name })}
      />
    </div>
  );
}

function Controls({ duel, side }: InDuel) {
  const [sender, { me }, dock, names] = [useSender(), useView(), useDockFocus(), useNames()];
  const { board, tried } = duel.sides[side];
  const pencil = usePencil(
    "text",
    duel.id,
    { board: board ?? "", tried, wrong: me.guesses },
    sender.clear,
  );
  const [guessing, setGuessing] = useState(false);
  if (guessing) {
    return (
      <Guess
        pencil={pencil}
        sender={sender}
        board={board ?? ""}
        command={{ type: "guess", duel: duel.id, step: duel.step ?? 0 }}
        label={t("phone.guess.say")}
        warning={t(duel.last_guesses ? "phone.guess.last" : "phone.guess.risk")}
        close={() => setGuessing(false)}
      />
    );
  }
  return (
    <div class={`dock side-${side}`} ref={dock}>
      <Problem refusal={sender.refusal} />
      {duel.pending === "give" && (
        <p class="notice plain">
          {t("phone.sofa.look_away", { name: names(duel.sides[other(side)]) })}
        </p>
      )}
      <Moves
        duel={duel}
        side={side}
        sender={sender}
        pencil={pencil}
        write={() => setGuessing(true)}
      />
    </div>
  );
}
