import { isOver, partOf } from "../../shared/evening/words";
import { t } from "../../shared/text/catalogue";
import { Countdown } from "../../shared/time/Countdown";
import { type Evening, useNames, useView } from "../../shared/wire";
import "./evening.css";

/** Above every screen of an evening: where it stands, its clock, and the score. */
export function Progress({ evening }: { evening: Evening }) {
  const { me, circle } = useView();
  const names = useNames();
  const own = evening.scores.find((each) => each.player === me.id);
  const score =
    evening.is_for_two && evening.scores.length === 2
      ? evening.scores.map(({ player, wins }) => `${names([player])} ${wins}`).join(" – ")
      : t("score.points", { count: own?.points ?? 0 });
  const isTimed = evening.step === "card" ? !isOver(evening) : !evening.is_a_show;
  // A circle that is being solved needs the whole screen, and has a clock of its own.
  if (circle && circle.phase !== "writing") return null;
  return (
    <div class="progress-line">
      <p>
        <span>{partOf(evening)}</span>{" "}
        {evening.kind.is_ranked && evening.step !== "writing" && <b>{score}</b>}
      </p>
      {isTimed && !circle?.countdown && <Countdown of={evening} counted />}
    </div>
  );
}
