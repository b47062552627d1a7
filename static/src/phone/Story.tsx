import { Action } from "../shared/Action";
import { useNames } from "../shared/link";
import { verdict } from "../shared/spoken";
import { t } from "../shared/text";
import { other } from "../shared/view";
import { type InDuel, ThemeLine, Title } from "./screen";

export function Story({ duel, side }: InDuel) {
  const names = useNames();
  return (
    <>
      <div class="stack">
        <ThemeLine duel={duel} />
        <Title>{duel.winner === side ? t("phone.story.won") : verdict(duel, names)}</Title>
        <p class="soft">{t("story.invitation")}</p>
        {[other(side), side].map((each) => (
          <figure class={`card told side-${each}`} key={each}>
            <figcaption class="eyebrow">
              {t("phrase_of", { name: names(duel.sides[each].players) })}
            </figcaption>
            <blockquote dir="auto">{duel.sides[each].typed}</blockquote>
          </figure>
        ))}
      </div>
      <div class="dock">
        <Action command={{ type: "finish", duel: duel.id }} look="primary">
          {t("phone.story.finish")}
        </Action>
      </div>
    </>
  );
}
