import { useEffect, useRef, useState } from "preact/hooks";
import { Button, DialogButton, Problem } from "../../shared/controls";
import { commentary } from "../../shared/duel/words";
import { Faces, moodIn } from "../../shared/faces";
import { Covered } from "../../shared/forms";
import { Bowl, Boxes, Tried } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import { Link, other, SIDES, type SideIndex, useNames, useView } from "../../shared/wire";
import { OwnGuess, useGuessing } from "../duel/play/Guess";
import { Concede, Moves } from "../duel/play/Moves";
import { NearMiss, Notes } from "../duel/play/margin";
import type { InDuel } from "../duel/props";
import { TurnBanner } from "../duel/TurnBanner";
import { ThemeLine, Title, useDockFocus } from "../sheet";
import { type OnTheSofa, Shared } from "./together";

/** Both boards and both bowls, and under them the controls of whoever has the move. */
export function Table({ seats, duel }: OnTheSofa) {
  const names = useNames();
  // Either may have their last guess first.
  const [first, setFirst] = useState<SideIndex>(0);
  const last = duel.last_guesses;
  const mover = last ? (last[first] ? first : other(first)) : (duel.to_move ?? 0);
  const title = duel.pending === "give" ? "phone.sofa.gives" : "turn_of";
  return (
    <>
      <TurnBanner duel={duel} mover={mover} mine line={commentary(duel, names)}>
        <Title>{t(last ? "phone.sofa.last" : title, { name: names(duel.sides[mover]) })}</Title>
      </TurnBanner>
      {last?.every(Boolean) && (
        <Button data-pass onClick={() => setFirst(other(mover))}>
          {t("phone.pass.to", { name: names(duel.sides[other(mover)]) })}
        </Button>
      )}
      <div class="columns hands">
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
  const [own, names, { me }] = [duel.sides[side], useNames(), useView()];
  const [name, rival] = [names(own), names(duel.sides[other(side)])];
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isToMove) frame.current?.scrollIntoView({ block: "nearest" });
  }, [isToMove]);
  // Side by side, each has the screen's height to itself.
  const share = matchMedia("(min-width: 44em)").matches ? 0.3 : 0.13;
  return (
    <section class={`stack solving side-${side} ${isToMove ? "to-move" : ""}`} ref={frame}>
      <header class="row">
        <Faces of={own.players} mood={moodIn(duel, side)} />
        <h2>
          <bdi>{name}</bdi> <small class="soft">{t("phone.sofa.solves", { name: rival })}</small>
        </h2>
        <Bowl tiles={own.bowl} />
      </header>
      <Boxes boxes={own.board ?? ""} share={share} lights />
      <Tried side={own} />
      <Notes duel={duel} side={side} />
      <DialogButton
        look="quiet"
        icon="eye"
        label={t("phone.sofa.own", { name })}
        title={t("phone.sofa.look_away", { name: rival })}
        data-look
      >
        {() => (
          <>
            {/* A near miss would give letters away too, so it is under the same cover. */}
            <Covered label={t("phone.sofa.look")} data-peek>
              <Boxes
                boxes={duel.sides[other(side)].board ?? ""}
                pencil={me.phrase ?? ""}
                share={0.2}
                look="own"
              />
              <NearMiss duel={duel} side={side} />
            </Covered>
            <Concede duel={duel} side={side} />
          </>
        )}
      </DialogButton>
    </section>
  );
}

function Controls({ duel, side }: InDuel) {
  const [{ sender, pencil }, dock] = [useGuessing({ duel, side }), useDockFocus()];
  const rival = useNames()(duel.sides[other(side)]);
  const [guessing, setGuessing] = useState(false);
  const [write, close] = [() => setGuessing(true), () => setGuessing(false)];
  if (guessing) return <OwnGuess {...{ duel, side, pencil, sender, close }} />;
  return (
    <div class={`dock side-${side}`} ref={dock}>
      <Problem refusal={sender.refusal} />
      {duel.pending === "give" && (
        <p class="notice plain">{t("phone.sofa.look_away", { name: rival })}</p>
      )}
      <Moves duel={duel} side={side} sender={sender} pencil={pencil} write={write} />
    </div>
  );
}
