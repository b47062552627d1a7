import type { ComponentChildren } from "preact";
import { SaveAlbum } from "../shared/album/Links";
import { Paces } from "../shared/circle/hosting";
import { Editor, FinishAlbum } from "../shared/editor/Editor";
import { EndRehearsal } from "../shared/evening/hosting";
import { Rules } from "../shared/help/Rules";
import { Notices } from "../shared/notices/Notices";
import { Offline } from "../shared/notices/Offline";
import { Logo } from "../shared/pieces";
import { HostLink } from "../shared/recording/HostLink";
import { OnAir } from "../shared/recording/OnAir";
import { t } from "../shared/text/catalogue";
import { LanguageSwitch } from "../shared/text/LanguageSwitch";
import { type Connection, type Desk, Link, useView, viewOf } from "../shared/wire";
import { followTheHost } from "../shared/wire/partyLanguage";
import { Entrance } from "./door/Entrance";
import { Wifi } from "./door/Wifi";
import { Printable } from "./files/downloads";
import { Now } from "./now/Now";
import { OwnSeat } from "./now/OwnSeat";
import { Parties } from "./parties/Parties";
import { Duels } from "./people/Duels";
import { People } from "./people/People";
import { Review } from "./review/Review";
import { Classroom, Format, PartyLanguage, ShutDown, Switches } from "./settings/Settings";
import { Themes } from "./themes/Themes";
import "./desk.css";

export function Host({ link }: { link: Connection | null }) {
  const view = viewOf(link);
  const desk = view?.desk;
  const classroom = desk && (
    <Drawer name="classroom" title={t("host.moderation")}>
      <Classroom desk={desk} />
    </Drawer>
  );
  return (
    <Link.Provider value={link as Connection}>
      <div class="desk">
        <OnAir take={(link?.online && view?.party.take) || null} />
        <header class="row wraps">
          <h1>
            <Logo /> {t("desk")}
          </h1>
          {desk && (
            <>
              <HostLink to={`/${view.door.code}`} look="quiet" data-play-here>
                {t("play_here")}
              </HostLink>
              <HostLink to={`/tv/${view.door.code}`} look="quiet">
                {t("host.to_board")}
              </HostLink>
            </>
          )}
          <Rules />
          <LanguageSwitch switched={(language) => followTheHost(link, language)} />
          <Offline link={link} />
        </header>
        {desk && (
          <Notices desk={desk} most={desk.claims.length}>
            <OwnSeat desk={desk} />
          </Notices>
        )}
        <main>
          {view?.party.rehearsal && desk ? (
            <section class="card stack">
              <h2>{t("rehearsal")}</h2>
              <p>{t("host.rehearsal")}</p>
              <EndRehearsal look="primary" aside="" />
            </section>
          ) : desk ? (
            <>
              {/* The keys close whatever was open about another party's guests. */}
              <div class="stack column" key={view.party.id}>
                <Review desk={desk} />
                <Now desk={desk} />
                <People />
              </div>
              <div class="stack column">
                <Album desk={desk} />
                {view.party.moderated && classroom}
                <Drawer name="more" title={t("host.more")} hint={t("host.more.what")}>
                  <Drawer name="room" title={t("host.room")}>
                    <Switches />
                    <Paces />
                  </Drawer>
                  <Drawer name="door" title={t("host.door.title")}>
                    <Entrance desk={desk} />
                  </Drawer>
                  <Drawer name="wifi" title={t("host.wifi.title")}>
                    <Wifi />
                  </Drawer>
                  <Drawer name="themes" title={t("host.themes")}>
                    <Themes desk={desk} />
                  </Drawer>
                  {(!view.evening || desk.duels.length > 0) && (
                    <Drawer name="duels" title={t("host.duels")}>
                      {!view.evening && <Format desk={desk} />}
                      <Duels desk={desk} />
                    </Drawer>
                  )}
                  {!view.party.moderated && (!view.evening || desk.has_record) && classroom}
                  <Drawer name="language" title={t("host.language")}>
                    <PartyLanguage />
                  </Drawer>
                  <Drawer name="kit" title={t("host.kit")}>
                    <Printable />
                  </Drawer>
                  <Drawer name="parties" title={t("host.parties.title")}>
                    <Parties desk={desk} />
                  </Drawer>
                  <ShutDown />
                </Drawer>
              </div>
            </>
          ) : (
            (!link || link.refused || view) && <p class="problem">{t("host.no_key")}</p>
          )}
        </main>
        {desk && <Editor />}
      </div>
    </Link.Provider>
  );
}

function Album({ desk }: { desk: Desk }) {
  const { entries } = useView().album;
  return (
    <section class="card stack" data-album>
      <h2>{t("album")}</h2>
      <p class="soft">{entries ? t("host.album.count", { count: entries }) : t("album.empty")}</p>
      <FinishAlbum look="" />
      {desk.album_to_finish === desk.party && <SaveAlbum look="" />}
    </section>
  );
}

interface DrawerProps {
  name: string;
  title: string;
  /** What it holds, for a host who is looking for something. */
  hint?: string;
  children: ComponentChildren;
}

/** A card that stays folded, for what a host needs once in an evening at most. */
function Drawer({ name, title, hint, children }: DrawerProps) {
  return (
    <details class="card" data-drawer={name}>
      <summary>
        <h2>{title}</h2>
        {hint && <small class="soft">{hint}</small>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
