import { Icon } from "../controls";
import { t } from "../text/catalogue";
import type { Standing } from "../wire";
import "./faces.css";

/** A crown for wins and a star for the audience's points. */
export function Score({ standing }: { standing: Standing | undefined }) {
  if (!standing) return null;
  const { wins, points } = standing;
  const said = `${t("score.wins", { count: wins })}, ${t("score.points", { count: points })}`;
  return (
    <span class="score" role="img" aria-label={said}>
      {wins > 0 && (
        <span>
          <Icon name="crown" />
          {wins}
        </span>
      )}
      {points > 0 && (
        <span>
          <Icon name="star" />
          {points}
        </span>
      )}
    </span>
  );
}
