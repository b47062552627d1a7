import { Icon } from "../shared/Icon";
import { useNames } from "../shared/link";
import { Oracles } from "../shared/Oracles";
import { verdict } from "../shared/spoken";
import { t } from "../shared/text";
import { type Duel, SIDES } from "../shared/view";
import { Heading } from "./Heading";

export function Stories({ duel }: { duel: Duel }) {
  const names = useNames();
  return (
    <div class="stories">
      <Heading duel={duel} />
      <h2 class="verdict">
        <Icon name="crown" /> {verdict(duel, names)}
      </h2>
      {SIDES.map((side) => (
        <figure key={side} class={`story side-${side}`}>
          <figcaption>{t("phrase_of", { name: names(duel.sides[side].players) })}</figcaption>
          <blockquote dir="auto">{duel.sides[side].typed}</blockquote>
        </figure>
      ))}
      <div class="commentary">
        {duel.oracles.length ? <Oracles duel={duel} /> : <p>{t("story.invitation")}</p>}
      </div>
    </div>
  );
}
