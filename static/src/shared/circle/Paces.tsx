import { Action } from "../controls/Action";
import { t } from "../text/catalogue";
import { useView } from "../wire/hooks";
import { PACES } from "../wire/types";

export function Paces() {
  const { pace } = useView().party;
  return (
    <>
      <h3 class="eyebrow">{t("circle.pace")}</h3>
      <div class="buttons">
        {PACES.map((each) => (
          <Action key={each} command={{ type: "set_pace", pace: each }} pressed={each === pace}>
            {t(`circle.pace.${each}`)}
          </Action>
        ))}
      </div>
    </>
  );
}
