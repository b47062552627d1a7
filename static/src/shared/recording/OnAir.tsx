import { Action } from "../controls";
import { t } from "../text/catalogue";
import "./on-air.css";

/** The sign that a story is being recorded. Its teller and the host get a button to stop it. */
export function OnAir({ take }: { take: string | null }) {
  if (take === null) return null;
  return (
    <aside class="row wraps on-air" data-recording aria-label={t("recording.sign")}>
      <b role="status">{t("recording.sign")}</b>
      <Action command={{ type: "drop_voice", take }}>{t("recording.stop")}</Action>
    </aside>
  );
}
