import { useState } from "preact/hooks";
import { Action, Button, Confirm, DialogButton, Problem } from "../../shared/controls";
import { TextForm } from "../../shared/drafts/TextForm";
import { LANGUAGES, t } from "../../shared/text/catalogue";
import { type Answer, type Desk, FIXED, FORMATS, useLink, useView } from "../../shared/wire";
import { Report } from "../files/downloads";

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

export function Classroom({ desk }: { desk: Desk }) {
  const { party, door } = useView();
  return (
    <>
      <p class="soft">{t("host.moderation.hint")}</p>
      {party.moderated ? (
        <Action command={{ type: "moderate", moderated: false }} pressed>
          {t("host.moderation.off")}
        </Action>
      ) : (
        <Confirm command={{ type: "moderate", moderated: true }} text="moderation.on" look="" />
      )}
      {desk.has_record && (
        <Report party={desk.party} code={door.code} label={t("host.report.save")} />
      )}
    </>
  );
}

/** Ends the program, for a host who has no terminal to press Ctrl-C in. */
export function ShutDown() {
  return (
    <DialogButton label={t("host.shut_down")} look="quiet" data-opens="shut_down">
      {() => <ShuttingDown />}
    </DialogButton>
  );
}

function ShuttingDown() {
  const link = useLink();
  const [answer, setAnswer] = useState<Answer | null>(null);
  const shutDown = () => link.ask("shut_down", {}).then(setAnswer);
  if (answer?.ok) return <p role="status">{t("host.shut_down.done")}</p>;
  return (
    <>
      <p role="status">{t("host.shut_down.warning")}</p>
      <Button look="primary" data-action="shut_down" onClick={shutDown}>
        {t("host.shut_down")}
      </Button>
      <Problem refusal={answer} />
    </>
  );
}
