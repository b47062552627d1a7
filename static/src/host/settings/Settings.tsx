import { Action } from "../../shared/controls/Action";
import { Confirm } from "../../shared/controls/Confirm";
import { TextForm } from "../../shared/drafts/TextForm";
import { LANGUAGES, t } from "../../shared/text/catalogue";
import { useView } from "../../shared/wire/hooks";
import { type Desk, FIXED, FORMATS } from "../../shared/wire/types";

export function Switches() {
  const { blank, locked, podium } = useView().party;
  return (
    <div class="buttons switches">
      <Action command={{ type: "blank", blank: !blank }} pressed={blank}>
        {t(blank ? "host.unblank" : "host.blank")}
      </Action>
      <Action command={{ type: "lock", locked: !locked }} pressed={locked}>
        {t(locked ? "host.unlock" : "host.lock")}
      </Action>
      {!podium && <Confirm command={{ type: "podium", podium: true }} text="host.podium" look="" />}
    </div>
  );
}

export function Format({ desk }: { desk: Desk }) {
  const { format, theme } = useView().party;
  return (
    <>
      <h3 class="eyebrow">{t("host.format")}</h3>
      {desk.long_queue && <p class="notice plain">{t("host.long_queue")}</p>}
      <div class="buttons">
        {FORMATS.map((each) => (
          <Action
            key={each}
            command={{ type: "configure", format: each }}
            pressed={each === format}
          >
            {t(`host.format.${each}`)}
          </Action>
        ))}
      </div>
      <p class="soft">{t(`host.format.${format}_hint`)}</p>
      <TextForm
        slot="theme common"
        label={t("host.theme")}
        command={(theme) => ({ type: "set_theme", theme })}
        button={t("host.theme.set")}
        field="theme"
      />
      {theme && (
        <Action command={{ type: "set_theme", theme: null }} look="quiet">
          {t("host.theme.unset", { theme })}
        </Action>
      )}
    </>
  );
}

export function PartyLanguage() {
  const { language, fixed } = useView().party;
  return (
    <>
      <div class="buttons">
        {Object.entries(LANGUAGES).map(([each, { name }]) => (
          <Action
            key={each}
            command={{ type: "set_language", language: each }}
            pressed={each === language}
          >
            <span lang={each}>{name}</span>
          </Action>
        ))}
      </div>
      <h3 class="eyebrow">{t("host.language.fix")}</h3>
      <div class="buttons">
        {FIXED.map((each) => (
          <Action
            key={each}
            command={{ type: "fix_language", fixed: each }}
            pressed={each === fixed}
          >
            {t(`host.language.fix.${each}`)}
          </Action>
        ))}
      </div>
      <p class="soft">{t("host.language.hint")}</p>
    </>
  );
}
