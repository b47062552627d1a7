import { Icon } from "../../shared/controls";
import { Faces, moodIn } from "../../shared/faces";
import { Fit } from "../../shared/layout/Fit";
import { t } from "../../shared/text/catalogue";
import { type Duel, idsOf, type SideIndex } from "../../shared/wire";
import { Heading, usePagedNames } from "../layout";
import { Commentary } from "./Commentary";
import "./face-off.css";

/** The two sides facing each other, from the choice of a theme until the lot has fallen. */
export function FaceOff({ duel }: { duel: Duel }) {
  return (
    <div class={`face-off ${duel.step === 0 ? "lot" : ""}`}>
      <Heading of={duel} />
      <Corner duel={duel} side={0} />
      <span class="tile against">{t("board.against")}</span>
      <Corner duel={duel} side={1} />
      <Commentary duel={duel} />
    </div>
  );
}

function Corner({ duel, side }: { duel: Duel; side: SideIndex }) {
  const own = duel.sides[side];
  const name = usePagedNames(own.players, 110);
  const thinking = duel.proposer === side ? "board.proposed" : "board.thinking";
  const writing = own.sealed ? "board.sealed" : "board.writing";
  const begins = duel.to_move === side;
  return (
    <section class={`felt place corner side-${side} ${begins ? "in-turn" : ""}`}>
      {begins && <p class="turn-flag">{t("board.in_turn")}</p>}
      <Faces
        of={idsOf(own)}
        mood={moodIn(duel, side)}
        size={idsOf(own).length > 1 ? "8rem" : "10rem"}
        gap="0"
      />
      <Fit most={3.6} least={0.8}>
        <h2>{name}</h2>
      </Fit>
      <p class={`preparing ${own.sealed ? "sealed" : ""}`}>
        <Icon name={own.sealed ? "lock" : "pencil"} />
        {t(duel.phase === "theme" ? thinking : writing)}
      </p>
    </section>
  );
}
