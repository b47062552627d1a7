import type { Connection } from "../shared/connection";
import { LanguageSwitch } from "../shared/LanguageSwitch";
import { Link } from "../shared/link";
import { Notices } from "../shared/Notices";
import { Offline } from "../shared/Offline";
import { Logo } from "../shared/Tile";
import { t } from "../shared/text";
import { keyed } from "../shared/tokens";
import { Entrance, Wifi } from "./Entrance";
import { Parties } from "./Parties";

export function Host({ link }: { link: Connection | null }) {
  const view = link?.refused ? null : link?.view;
  const desk = view?.desk;
  return (
    <Link.Provider value={link as Connection}>
      <div class="desk">
        <header>
          <h1>
            <Logo /> {t("desk")}
          </h1>
          {view && (
            <a class="button" href={keyed(`/tv/${view.door.code}`)}>
              {t("host.to_board")}
            </a>
          )}
          <LanguageSwitch />
          <Offline link={link} />
        </header>
        {desk && <Notices desk={desk} most={desk.claims.length} />}
        <main>
          {desk ? (
            <div class="column">
              <Entrance desk={desk} />
              <Wifi />
              <Parties desk={desk} />
            </div>
          ) : (
            (!link || link.refused || view) && <p class="problem">{t("host.no_key")}</p>
          )}
        </main>
      </div>
    </Link.Provider>
  );
}
