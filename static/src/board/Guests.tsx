import { Icon } from "../shared/controls/Icon";
import { Fit } from "../shared/layout/Fit";
import { Score } from "../shared/pieces/Score";
import { t } from "../shared/text/catalogue";
import { useGuests, useLobby } from "../shared/wire/guests";
import { useView } from "../shared/wire/hooks";
import { usePages } from "./paging";

// About as many letters of names, counting the gaps, as stay legible from a sofa.
const LETTERS_A_PAGE = 320;

/** Who is here. */
export function Guests() {
  const { door } = useView();
  const players = useGuests();
  const { standings } = useLobby();
  const room = door.wifi ? LETTERS_A_PAGE / 2 : LETTERS_A_PAGE;
  const letters = players.reduce((sum, { name }) => sum + name.length + 4, 6 * standings.length);
  const most = Math.max(1, Math.floor((players.length * room) / (letters || 1)));
  const { shown, label } = usePages(players, most);
  return (
    <>
      <h2 class="eyebrow">
        {t("board.here", { count: players.length })} {label}
      </h2>
      <Fit most={2.2} least={0.6} content={JSON.stringify(shown)}>
        <ul class="guests">
          {shown.map((player) => (
            <li key={player.id} class={player.ready ? "ready" : player.gone ? "gone" : ""}>
              {player.ready && <Icon name="check" />}
              <bdi>{player.name}</bdi>
              <Score standing={player.standing} />
              {player.ready && <span class="unseen">{t("status.ready")}</span>}
            </li>
          ))}
        </ul>
      </Fit>
    </>
  );
}
