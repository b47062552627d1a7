import type { Connection } from "../shared/connection";
import { LanguageSwitch } from "../shared/LanguageSwitch";
import { Link } from "../shared/link";
import { Notices } from "../shared/Notices";
import { Offline } from "../shared/Offline";
import { Rules } from "../shared/Rules";
import { Logo } from "../shared/Tile";
import { t } from "../shared/text";
import { keyed } from "../shared/tokens";
import { Duels } from "./Duels";
import { Entrance, Wifi } from "./Entrance";
import { Format, Switches } from "./Evening";
import { Parties } from "./Parties";
import { People } from "./People";
import { Printable, Themes } from "./Themes";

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
          {desk && (
            <>
              <a class="button quiet" href={keyed(`/${view.door.code}`)} data-play-here>
                {t("play_here")}
              </a>
              <a class="button quiet" href={keyed(`/tv/${view.door.code}`)}>
                {t("host.to_board")}
              </a>
            </>
          )}
          <Rules />
          <LanguageSwitch />
          <Offline link={link} />
        </header>
        {desk && <Notices desk={desk} most={desk.claims.length} />}
        <main>
          {desk ? (
            <>
              <Switches />
              <div class="column">
                <Format desk={desk} />
                <Duels desk={desk} />
              </div>
              <div class="column">
                <People />
                <Themes desk={desk} />
              </div>
              <div class="column">
                <Entrance desk={desk} />
                <Wifi />
                <Printable />
                <Parties desk={desk} />
              </div>
            </>
          ) : (
            (!link || link.refused || view) && <p class="problem">{t("host.no_key")}</p>
          )}
        </main>
      </div>
    </Link.Provider>
  );
}
