/** Fills the screen with the guesser and their board, until the guess's verdict is shown. */

import { Icon } from "../../shared/controls/Icon";
import { verdict } from "../../shared/duel/words";
import { Faces } from "../../shared/faces/Faces";
import { Fit } from "../../shared/layout/Fit";
import { Boxes } from "../../shared/pieces/Boxes";
import { Confetti } from "../../shared/pieces/Confetti";
import { useFillingIn } from "../../shared/pieces/fillingIn";
import { t } from "../../shared/text/catalogue";
import { useNames } from "../../shared/wire/hooks";
import { idsOf } from "../../shared/wire/sides";
import type { Duel } from "../../shared/wire/types";
import { Heading } from "../layout/Heading";
import "./verdict.css";

export function Suspense({ duel }: { duel: Duel }) {
  const { side = 0, player = "" } = duel.last ?? {};
  const { unsolved, board } = duel.sides[side];
  const line = t("board.guessing", { name: useNames()([player]) });
  return (
    <div class={`spotlight suspense side-${side}`}>
      <Heading of={duel} />
      <Faces of={[player]} mood="thinking" size="6.4rem" />
      <Fit most={4.4} least={1}>
        <h2>{line}</h2>
      </Fit>
      <section class="felt">
        <Boxes boxes={unsolved ?? board ?? ""} />
      </section>
    </div>
  );
}

export function Solved({ duel }: { duel: Duel }) {
  const side = duel.winner ?? 0;
  const { unsolved, board } = duel.sides[side];
  const line = verdict(duel, useNames());
  return (
    <div class={`spotlight solved side-${side}`}>
      <Confetti />
      <Heading of={duel} />
      <Faces of={idsOf(duel.sides[side])} mood="happy" size="6.4rem" />
      <Fit most={4.4} least={1}>
        <h2 class="verdict">
          <Icon name="crown" /> {line}
        </h2>
      </Fit>
      <section class="felt">
        <Boxes boxes={useFillingIn(unsolved, board)} lights />
      </section>
    </div>
  );
}
