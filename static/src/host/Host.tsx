import { Notices } from "../shared/controls/Notices";
import { Offline } from "../shared/controls/Offline";
import { Rules } from "../shared/help/Rules";
import { Logo } from "../shared/pieces/Tile";
import { t } from "../shared/text/catalogue";
import { LanguageSwitch } from "../shared/text/LanguageSwitch";
import type { Connection } from "../shared/wire/connection";
import { Link } from "../shared/wire/hooks";
import { keyed } from "../shared/wire/tokens";
import { CircleCard } from "./CircleCard";
import { Duels } from "./Duels";
import { Entrance, Wifi } from "./Entrance";
import { OwnSeat } from "./OwnSeat";
import { Parties } from "./Parties";
import { People } from "./People";
import { Format, PartyLanguage, Switches } from "./Settings";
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
        {desk && (
          <Notices desk={desk} most={desk.claims.length}>
            <OwnSeat desk={desk} />
          </Notices>
        )}
        <main>
          {desk ? (
            <>
              <Switches />
              <div class="column">
                <CircleCard />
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
                <PartyLanguage />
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
