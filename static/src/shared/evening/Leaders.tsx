import { Icon } from "../controls/Icon";
import { Who } from "../faces/Faces";
import { t } from "../text/catalogue";
import type { Score } from "../wire/types";

/** The top of the evening's score, with who has just moved up. */
export function Leaders({ scores, inWins }: { scores: Score[]; inWins: boolean }) {
  return (
    <ol class="leaders">
      {scores.map(({ place, player, points, wins, rose }) => (
        <li key={player}>
          <span class="place-number">{place}</span>
          <Who id={player} mood={rose ? "happy" : "calm"} />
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
