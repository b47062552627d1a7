import { Icon } from "../shared/controls/Icon";
import { Fit } from "../shared/layout/Fit";
import { Score } from "../shared/pieces/Score";
import { t } from "../shared/text/catalogue";
import { type Guest, useGuests } from "../shared/wire/guests";
import { useView } from "../shared/wire/hooks";
import { usePagesOfText } from "./paging";

// About as many letters of names, counting the gaps, as stay legible from a sofa.
const LETTERS_A_PAGE = 320;
// A score is about as wide as this many letters.
const SCORE = 6;

/** Who is here. */
export function Guests() {
  const { door } = useView();
  const players = useGuests();
  const room = door.wifi ? LETTERS_A_PAGE / 2 : LETTERS_A_PAGE;
  const textOf = ({ name, standing }: Guest): string =>
    name.padEnd(name.length + (standing ? SCORE : 0));
  const { shown, label } = usePagesOfText(players, textOf, room);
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
