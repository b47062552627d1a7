import type { ComponentChildren } from "preact";
import { Banter } from "../../../shared/duel/asides";
import { verdict } from "../../../shared/duel/words";
import { Boxes, Confetti, useFillingIn } from "../../../shared/pieces";
import { t } from "../../../shared/text/catalogue";
import { type Duel, type Side, type SideIndex, useNames } from "../../../shared/wire";
import { ThemeLine, Title } from "../../sheet";
import { suspenseIn } from "../props";
import { Concession, Told } from "./Told";

interface Props {
  duel: Duel;
  /** The side that is reading this screen, or "both" on the sofa. */
  side: SideIndex | "both";
  /** Draws what stands under a side's phrase. */
  under(side: SideIndex): ComponentChildren;
  /** A notice to show above the phrases. */
  news?: string;
  children: ComponentChildren;
}

/** What a duel's players read during its stories: who won and how, and both phrases. */
export function Outcome({ duel, side, under, news, children }: Props) {
  const names = useNames();
  const { winner } = duel;
  const isSolved = winner !== null && !duel.sides.some((each) => each.walked_off);
  return (
    <div class={`stack ${suspenseIn(duel)}`}>
      {winner !== null && (side === winner || side === "both") && <Confetti />}
      <div class="result">
        <Title>{winner === side ? t("phone.story.won") : verdict(duel, names)}</Title>
      </div>
      {isSolved && side !== "both" && <Solved side={duel.sides[winner]} />}
      <Concession duel={duel} />
      <Banter duel={duel} />
      <ThemeLine of={duel} />
      <div aria-live="polite">{news && <p class="notice plain">{news}</p>}</div>
      <div class="stack result">
        <Told duel={duel} side={side} under={under} />
      </div>
      {children}
    </div>
  );
}

function Solved({ side: { unsolved, board } }: { side: Side }) {
  return <Boxes boxes={useFillingIn(unsolved, board)} share={0.13} lights />;
}
