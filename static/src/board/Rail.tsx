import { useNames, useView } from "../shared/link";
import { t } from "../shared/text";
import { Entrance } from "./Entrance";

const MOST_PAIRS = 3;
const MOST_NAMES = 5;

/** Beside a duel: the way in for latecomers, who is next, and who else is here. */
export function Rail() {
  const { queue, duel, party } = useView();
  const names = useNames();
  const next = queue.filter((each) => each.id !== duel?.id);
  const free = party.players.filter((player) => !player.busy);
  const lines = next.length
    ? next.map(({ sides }) => t("versus", { first: names(sides[0]), second: names(sides[1]) }))
    : free.map((player) => player.name);
  const most = next.length ? MOST_PAIRS : MOST_NAMES;
  return (
    <div class="rail">
      <Entrance />
      {lines.length > 0 && (
        <div>
          <h2 class="eyebrow">{t(next.length ? "board.next" : "board.also_here")}</h2>
          <ol>
            {lines.slice(0, most).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ol>
          {lines.length > most && <p class="soft">{t("more", { count: lines.length - most })}</p>}
        </div>
      )}
    </div>
  );
}
