import { Action } from "../shared/Action";
import { useNames } from "../shared/link";
import { Oracles } from "../shared/Oracles";
import { verdict } from "../shared/spoken";
import { Tale } from "../shared/Tale";
import { t } from "../shared/text";
import { type Duel, other, SIDES } from "../shared/view";
import { Sharing } from "./Company";
import { type InDuel, ThemeLine, Title } from "./screen";

export function Story({ duel, side }: InDuel) {
  const names = useNames();
  const [mine, theirs] = [duel.sides[side], duel.sides[other(side)]];
  return (
    <>
      <div class="stack">
        <ThemeLine duel={duel} />
        <Title>{duel.winner === side ? t("phone.story.won") : verdict(duel, names)}</Title>
        <p class="soft">{t("story.invitation")}</p>
        <Told duel={duel} />
        <Sharing duel={duel} side={side} />
      </div>
      <div class="dock">
        <div aria-live="polite">
          {theirs.rematch && t("phone.rematch.asked", { name: names(theirs.players) })}
        </div>
        <div class="moves">
          <Action command={{ type: "finish", duel: duel.id }} look="primary">
            {t("phone.story.finish")}
          </Action>
          <Action command={{ type: "rematch", duel: duel.id }} pressed={mine.rematch}>
            {t("phone.rematch")}
          </Action>
        </div>
      </div>
    </>
  );
}

export function Told({ duel }: { duel: Duel }) {
  const names = useNames();
  return (
    <>
      {SIDES.map((each) => (
        <figure class={`card told side-${each}`} key={each}>
          <figcaption class="eyebrow">
            {t("phrase_of", { name: names(duel.sides[each].players) })}
          </figcaption>
          <blockquote dir="auto">{duel.sides[each].typed}</blockquote>
          <Tale side={duel.sides[each]} />
        </figure>
      ))}
      <Oracles duel={duel} />
    </>
  );
}
