import { Action } from "../controls";
import { t } from "../text/catalogue";
import "./on-air.css";

/** The sign that a story is being recorded. For its teller and the host it has a way to stop. */
export function OnAir({ take }: { take: string | null }) {
  if (take === null) return null;
  return (
    <aside class="row wraps on-air" data-recording aria-label={t("recording.sign")}>
      <b role="status">{t("recording.sign")}</b>
      <Action command={{ type: "drop_voice", take }}>{t("recording.stop")}</Action>
    </aside>
  );
}
