import { Icon } from "../controls";
import { Who } from "../faces";
import { t } from "../text/catalogue";
import { type Score, useNames } from "../wire";
import "./leaders.css";

/** The top of the evening's score, with who has just moved up. */
export function Leaders({ scores, inWins }: { scores: Score[]; inWins: boolean }) {
  const names = useNames();
  // One very long word must not shrink the whole list. No other is broken.
  const isLong = (player: string): boolean => /\S{15}/.test(names([player]));
  return (
    <ol class="leaders">
      {scores.map(({ place, player, points, wins, rose }) => (
        <li key={player} class={isLong(player) ? "row long-name" : "row"}>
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
