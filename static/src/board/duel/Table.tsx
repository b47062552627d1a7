import { Predicting } from "../../shared/duel/asides";
import { Faces, moodIn } from "../../shared/faces";
import { Fit } from "../../shared/layout/Fit";
import { Bowl, Boxes, Drawn, Tried } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import { type Duel, idsOf, other, SIDES, type SideIndex, useNames } from "../../shared/wire";
import { Heading, usePagedNames } from "../layout";
import { Commentary } from "./Commentary";
import "./duel.css";

/** A duel in play. */
export function Table({ duel }: { duel: Duel }) {
  return (
    <div class="headed table">
      <Heading of={duel} />
      {SIDES.map((side) => (
        <Place key={side} duel={duel} side={side} />
      ))}
      <Commentary duel={duel} />
    </div>
  );
}

function Place({ duel, side }: { duel: Duel; side: SideIndex }) {
  const names = useNames();
  const own = duel.sides[side];
  const name = usePagedNames(own.players, 110);
  const toMove = duel.last_guesses?.[side] ?? duel.to_move === side;
  const flag = duel.pending === "give" ? "board.giving" : "board.in_turn";
  const authors = duel.sides[other(side)].players;
  const { last } = duel;
  // A given letter lands in front of the side that receives it.
  const drawn = last && (last.type === "give" ? other(last.side) : last.side) === side;
  return (
    <section class={`felt place side-${side} ${toMove ? "in-turn" : ""}`}>
      <div class="player">
        <Faces
          of={idsOf(own)}
          mood={moodIn(duel, side)}
          most={2}
          size={idsOf(own).length > 1 ? "2.6rem" : "4.4rem"}
          gap="0.1em"
        />
        <Fit most={2.3} least={0.7}>
          <h2>{name}</h2>
        </Fit>
        <div class="hand">
          <Bowl tiles={own.bowl} />
          {drawn && <Drawn key={duel.step} move={last} />}
        </div>
      </div>
      {toMove && <p class="turn-flag">{t(duel.last_guesses ? "evening.last_guess" : flag)}</p>}
      <p class="whose">
        {t("board.solving", { name: names(authors.slice(0, 1)), count: authors.length })}
      </p>
      <div class="progress">
        <Boxes boxes={own.board ?? ""} lights />
        <Tried side={own} />
      </div>
      <Predicting side={side} />
    </section>
  );
}
