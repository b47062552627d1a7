import { Action } from "../../shared/controls/Action";
import { Confirm } from "../../shared/controls/Confirm";
import { t } from "../../shared/text/catalogue";
import { useView } from "../../shared/wire/hooks";
import type { Desk } from "../../shared/wire/types";
import { Report } from "../files/Report";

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
