import { Icon } from "../../shared/controls";
import { verdict } from "../../shared/duel/words";
import { Faces } from "../../shared/faces";
import { Fit } from "../../shared/layout/Fit";
import { Boxes, Confetti, useFillingIn } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import { type Duel, idsOf, useNames } from "../../shared/wire";
import { Heading } from "../layout";
import "./verdict.css";

/** Fills the screen with a guesser and their board: during the drum roll, and once it is solved. */
export function Verdict({ duel, moment }: { duel: Duel; moment: "suspense" | "solved" }) {
  const [names, isSolved] = [useNames(), moment === "solved"];
  const side = (isSolved ? duel.winner : duel.last?.side) ?? 0;
  const players = isSolved ? idsOf(duel.sides[side]) : [duel.last?.player ?? ""];
  const { unsolved, board } = duel.sides[side];
  const boxes = useFillingIn(unsolved ?? board, isSolved ? board : (unsolved ?? board));
  return (
    <div class={`spotlight ${moment} side-${side}`}>
      {isSolved && <Confetti />}
      <Heading of={duel} />
      <Faces of={players} mood={isSolved ? "happy" : "thinking"} size="6.4rem" />
      <Fit most={4.4} least={1}>
        {isSolved ? (
          <h2 class="verdict">
            <Icon name="crown" /> {verdict(duel, names)}
          </h2>
        ) : (
          <h2>{t("board.guessing", { name: names(players) })}</h2>
        )}
      </Fit>
      <section class="felt">
        <Boxes boxes={boxes} lights />
      </section>
    </div>
  );
}
