import { Action } from "../../shared/controls/Action";
import { t } from "../../shared/text/catalogue";
import { useCan } from "../../shared/wire/hooks";
import { LEVELS } from "../../shared/wire/types";

/** One tap from the lobby to a duel with the computer. */
export function Challenge() {
  if (!useCan()("challenge")) return null;
  return (
    <section class="stack">
      <h2 class="eyebrow">{t("machine.against")}</h2>
      <div class="buttons">
        {LEVELS.map((level) => (
          <Action key={level} command={{ type: "challenge", level }}>
            {t(`machine.${level}`)}
          </Action>
        ))}
      </div>
    </section>
  );
}
