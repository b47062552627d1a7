import { Icon } from "../controls/Icon";
import { t } from "../text/catalogue";
import { useNames } from "../wire/hooks";
import type { Score } from "../wire/types";

/** The top of the evening's score, with who has just moved up. */
export function Leaders({ scores, inWins }: { scores: Score[]; inWins: boolean }) {
  const names = useNames();
  return (
    <ol class="leaders">
      {scores.map(({ place, player, points, wins, rose }) => (
        <li key={player}>
          <span class="place-number">{place}</span>
          <bdi>{names([player])}</bdi>
          {rose > 0 && (
            <span class="rose" role="img" aria-label={t("evening.rose", { count: rose })}>
              <Icon name="up" />
              {rose}
            </span>
          )}
          <b>{inWins ? wins : points}</b>
        </li>
      ))}
    </ol>
  );
}
