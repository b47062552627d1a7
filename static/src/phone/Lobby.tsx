import { Action } from "../shared/Action";
import { useView } from "../shared/link";
import { t } from "../shared/text";
import { Patience, Title } from "./screen";

export function Lobby() {
  const { me, party } = useView();
  const self = party.players.find((player) => player.id === me.id);
  const others = party.players.filter((player) => player !== self);
  return (
    <>
      <div class="stack">
        <Title>{t("phone.lobby.hello", { name: self?.name })}</Title>
        <p class="soft">{t("phone.lobby.idea")}</p>
        <h2 class="eyebrow">{t("phone.lobby.here")}</h2>
        {others.length === 0 && <p>{t("phone.lobby.alone")}</p>}
        <ul class="people">
          {others.map((player) => (
            <li key={player.id}>
              <bdi>{player.name}</bdi>
              {player.ready && <small>{t("status.ready")}</small>}
              {player.busy && <small>{t("status.busy")}</small>}
            </li>
          ))}
        </ul>
      </div>
      <div class="dock">
        {self?.ready && <Patience>{t("phone.lobby.looking")}</Patience>}
        <Action
          command={{ type: "ready", ready: !self?.ready }}
          look={self?.ready ? "quiet" : "primary"}
        >
          {t(self?.ready ? "phone.lobby.not_yet" : "phone.lobby.play")}
        </Action>
      </div>
    </>
  );
}
