import { Icon } from "../shared/controls/Icon";
import { Explained } from "../shared/help/Explained";
import { Fit } from "../shared/layout/Fit";
import { Bowl } from "../shared/pieces/Bowl";
import { Boxes } from "../shared/pieces/Boxes";
import { Drawn } from "../shared/pieces/Drawn";
import { Tried } from "../shared/pieces/Tried";
import { t } from "../shared/text/catalogue";
import { commentary } from "../shared/text/spoken";
import { useNames } from "../shared/wire/hooks";
import { other, SIDES } from "../shared/wire/sides";
import type { Duel, SideIndex } from "../shared/wire/types";
import { Heading } from "./Heading";
import { usePagedNames } from "./names";

/** A duel from its theme to its last move. */
export function Table({ duel }: { duel: Duel }) {
  const names = useNames();
  const line =
    duel.phase === "playing" || duel.phase === "story"
      ? commentary(duel, names)
      : t(`board.phase.${duel.phase}`);
  return (
    <div class={`table ${duel.step === 0 ? "lot" : ""}`}>
      <Heading of={duel} />
      {SIDES.map((side) => (
        <Place key={side} duel={duel} side={side} />
      ))}
      <Fit most={1.9} least={0.8} content={line} look="middle commentary">
        <div aria-live="polite" aria-atomic="true">
          <p key={duel.step}>{line}</p>
          <Explained duel={duel} />
        </div>
      </Fit>
    </div>
  );
}

function Place({ duel, side }: { duel: Duel; side: SideIndex }) {
  const names = useNames();
  const own = duel.sides[side];
  const name = usePagedNames(own.players, 110);
  const toMove = duel.last_guesses?.[side] ?? duel.to_move === side;
  const { last } = duel;
  // A given letter lands in front of the side that receives it.
  const drawn = last && (last.type === "give" ? other(last.side) : last.side) === side;
  return (
    <section class={`place side-${side} ${toMove ? "in-turn" : ""}`}>
      <div class="player">
        <Fit most={2.3} least={0.8} content={name}>
          <h2>{name}</h2>
        </Fit>
        <div class="hand">
          <Bowl tiles={own.bowl} />
          {drawn && <Drawn key={duel.step} move={last} />}
        </div>
      </div>
      {toMove && (
        <p class="turn-flag">
          {t(
            duel.last_guesses
              ? "evening.last_guess"
              : duel.pending === "give"
                ? "board.giving"
                : "board.in_turn",
          )}
        </p>
      )}
      {own.board !== null && (
        <p class="whose">
          {t("board.solving", {
            name: names(duel.sides[other(side)].players.slice(0, 1)),
            count: duel.sides[other(side)].players.length,
          })}
        </p>
      )}
      {own.board === null ? (
        <Preparing duel={duel} side={side} />
      ) : (
        <div class="progress">
          <Boxes boxes={own.board} lights />
          <Tried side={own} />
        </div>
      )}
    </section>
  );
}

function Preparing({ duel, side }: { duel: Duel; side: SideIndex }) {
  const { sealed } = duel.sides[side];
  const thinking = duel.proposer === side ? "board.proposed" : "board.thinking";
  const writing = sealed ? "board.sealed" : "board.writing";
  return (
    <p class={`preparing ${sealed ? "sealed" : ""}`}>
      <Icon name={sealed ? "lock" : "pencil"} />
      {t(duel.phase === "theme" ? thinking : writing)}
    </p>
  );
}
