import { partOf } from "../../shared/evening/words";
import { t } from "../../shared/text/catalogue";
import { Countdown } from "../../shared/time/Countdown";
import { type Evening, useView } from "../../shared/wire";
import "./evening.css";

/** At the foot of every scene of an evening: where it stands, and its clock. */
export function Progress({ evening }: { evening: Evening }) {
  const { circle } = useView();
  const { step } = evening;
  const doing =
    step === "last_guess"
      ? t("evening.last_guess")
      : evening.room_is_waiting && t("board.evening.last_stories");
  return (
    <div class="row progress-line">
      <p>{[partOf(evening), doing].filter(Boolean).join(" · ")}</p>
      {(step === "card" || !evening.is_a_show) && !circle?.countdown && (
        <Countdown of={evening} counted={step !== "card"} />
      )}
    </div>
  );
}
