import { useScreenOn } from "../shared/browser/screenOn";
import { Reactions } from "../shared/faces";
import { CodeForm } from "../shared/forms";
import { Rules } from "../shared/help/Rules";
import { Offline } from "../shared/notices/Offline";
import { Logo } from "../shared/pieces";
import { OnAir } from "../shared/recording/OnAir";
import { SoundSwitch, useCues } from "../shared/sound";
import { t } from "../shared/text/catalogue";
import { LanguageSwitch } from "../shared/text/LanguageSwitch";
import { type Connection, Link, useLink, useView, viewOf } from "../shared/wire";
import { ACTIVITIES } from "./activities";
import { AlbumDialog } from "./album/Album";
import type { Device } from "./device/device";
import { PassButtons, Private } from "./device/Passing";
import { Join } from "./door/Join";
import { SeatLost } from "./door/Reclaim";
import { Audience } from "./duel/Audience";
import { Between } from "./evening/Between";
import { Progress } from "./evening/Progress";
import { OwnFace } from "./lobby/FacePicker";
import { Lobby } from "./lobby/Lobby";
import { Podium } from "./lobby/Podium";
import { Menu } from "./Menu";
import { Held } from "./notices/Held";
import { ModerationNotices } from "./notices/Moderated";
import { News } from "./notices/News";
import { HostReads, Title } from "./sheet";
import { Names } from "./sofa/Names";
import { Sofa } from "./sofa/Sofa";
import "./phone.css";

export function Phone({ device, hosting }: { device: Device | null; hosting: boolean }) {
  const link = device?.inHand ?? null;
  const me = viewOf(link)?.me;
  useScreenOn(Boolean(me?.duel || me?.circle || (me?.id && link?.view?.evening)));
  // Only one's own duel: the board speaks for the one that the room is watching.
  useCues(me?.duel ? (link?.view?.duel ?? null) : null);
  const recorded = device?.joined.find((seat) => seat.online && seat.view?.me.take);
  const open = me?.duel && link?.view?.duel?.phase === "playing";
  return (
    <Link.Provider value={link as Connection}>
      <div
        class={`sheet ${open ? "unfolded" : ""} ${me?.id ? "" : "at-the-door"} side-${me?.duel ? me.side : 0}`}
        key={link?.token}
      >
        {recorded && (
          <Link.Provider value={recorded}>
            <OnAir take={recorded.view?.me.take ?? null} />
          </Link.Provider>
        )}
        <header class="row masthead">
          <span>{me?.id && <Logo />}</span>
          {me?.id && <OwnFace look="own-face" />}
          <Rules />
          {me?.id && <SoundSwitch />}
          <LanguageSwitch />
          {device && (me?.id || (me && hosting)) && <Menu device={device} hosting={hosting} />}
          <Offline link={link} />
        </header>
        <main>
          {!link?.refused && link && <HostReads />}
          {me?.id && link?.view?.party.rehearsal && <p class="small-print">{t("rehearsal")}</p>}
          {device ? <Seat device={device} /> : <CodeForm path="/" />}
        </main>
        {me?.id && <Reactions />}
      </div>
    </Link.Provider>
  );
}

function Seat({ device }: { device: Device }) {
  const { refused, view, wasAdmitted } = useLink();
  if (refused === "seat_lost") return <SeatLost again={() => device.addSeat()} />;
  if (refused) return <CodeForm path="/" wrong changed={wasAdmitted} />;
  const isExpected = device.returning || device.wantsTheSofa;
  if (!view && isExpected && device.others.length === 0) return <Arriving />;
  if (device.asksForNames) return <Names device={device} />;
  if (!view?.me.id && !device.covered) return <Join device={device} />;
  return (
    <>
      {view && !view.party.paused && <Held />}
      <Private device={device}>
        <Sheet device={device} />
      </Private>
    </>
  );
}

function Sheet({ device }: { device: Device }) {
  const { party, evening, me } = useView();
  return (
    <>
      <AlbumDialog device={device} />
      {party.paused && !party.podium ? (
        <Paused />
      ) : (
        <>
          <PassButtons device={device} />
          {!(device.sofa && me.duel) && <News device={device} />}
          {!device.sofa && <ModerationNotices />}
          {evening && <Progress evening={evening} />}
          {party.podium ? <Podium /> : <Seated device={device} />}
        </>
      )}
    </>
  );
}

function Seated({ device }: { device: Device }) {
  const view = useView();
  const { duel, evening } = view;
  if (device.sofa) return <Sofa seats={device.sofa} device={device} />;
  const sheet = ACTIVITIES.map((activity) => activity(view, device)).find(Boolean);
  if (sheet) return sheet;
  if (evening) return <Between evening={evening} />;
  return <Lobby device={device}>{duel && <Audience key={duel.id} duel={duel} />}</Lobby>;
}

function Paused() {
  return (
    <div class="welcome stack">
      <Title>{t("hold.host")}</Title>
      <p class="soft">{t("hold.host.note")}</p>
    </div>
  );
}

function Arriving() {
  return (
    <h1 class="welcome">
      <Logo />
    </h1>
  );
}
