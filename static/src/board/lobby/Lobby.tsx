import { Qr } from "../../shared/controls/Qr";
import { Lesson } from "../../shared/help/Lesson";
import { LogoHeading } from "../../shared/pieces/Logo";
import { t } from "../../shared/text/catalogue";
import { useView } from "../../shared/wire/hooks";
import { Entrance } from "./Entrance";
import { Guests } from "./Guests";
import { Trouble, useNobodyArrives } from "./Trouble";
import "./lobby.css";

export function Lobby() {
  const { party, door, lobby } = useView();
  const { players } = party;
  const trouble =
    (useNobodyArrives() || (!door.reachable && players.length === 0)) && !party.locked;
  const underWay = lobby?.all_have_played;
  const tooFew = party.locked ? "board.locked" : "board.need_two";
  const prompt = players.length < 2 ? tooFew : "board.tap_play";
  const expecting = party.rehearsal ? "board.rehearsal.join" : "board.planned";
  return (
    <main class={`lobby ${underWay ? "under-way" : ""}`}>
      <Entrance />
      <div class="greeting">
        <LogoHeading />
        {!trouble && !underWay && !party.planned && <Lesson />}
        {trouble ? <Trouble /> : <Guests />}
        <div class="asides">
          {door.wifi && (
            <div class="wifi">
              <Qr rows={door.wifi.qr} label={t("door.wifi", { name: door.wifi.name })} />
              <p>{t("door.wifi", { name: door.wifi.name })}</p>
            </div>
          )}
          <p class="prompt">{t(party.planned && !party.locked ? expecting : prompt)}</p>
        </div>
      </div>
    </main>
  );
}
