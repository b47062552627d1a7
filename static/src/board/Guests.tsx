import { Icon } from "../shared/Icon";
import { useView } from "../shared/link";
import { t } from "../shared/text";

/** Who is here. */
export function Guests() {
  const { players } = useView().party;
  return (
    <ul class="guests">
      {players.map((player) => (
        <li key={player.id} class={player.ready ? "ready" : player.gone ? "gone" : ""}>
          {player.ready && <Icon name="check" />}
          <bdi>{player.name}</bdi>
          {player.ready && <span class="unseen">{t("status.ready")}</span>}
        </li>
      ))}
    </ul>
  );
}
