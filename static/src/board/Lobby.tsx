import { useView } from "../shared/link";
import { Logo } from "../shared/Tile";
import { t } from "../shared/text";
import { Entrance } from "./Entrance";
import { Guests } from "./Guests";

export function Lobby() {
  const { players } = useView().party;
  return (
    <main class="lobby">
      <Entrance />
      <div class="greeting">
        <h1>
          <Logo />
        </h1>
        <p class="tagline">{t("tagline")}</p>
        <h2 class="eyebrow">
          {players.length ? t("board.here", { count: players.length }) : t("board.nobody")}
        </h2>
        <Guests />
        <p class="prompt">{t(players.length < 2 ? "board.need_two" : "board.tap_play")}</p>
      </div>
    </main>
  );
}
