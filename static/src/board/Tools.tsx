import { useState } from "preact/hooks";
import { OpenCircle, Steering } from "../shared/circle/hosting";
import { Action, IconButton } from "../shared/controls";
import { FinishAlbum } from "../shared/editor/Editor";
import { EndRehearsal, NextStep, Rehearse } from "../shared/evening/hosting";
import { isAtTheAlbum } from "../shared/evening/words";
import { Rules } from "../shared/help/Rules";
import { NewParty } from "../shared/notices/Notices";
import { Offline } from "../shared/notices/Offline";
import { StartEvening } from "../shared/plan/Starting";
import { HostLink } from "../shared/recording/HostLink";
import { RecordSwitch } from "../shared/recording/Switch";
import { SoundSwitch } from "../shared/sound";
import { t } from "../shared/text/catalogue";
import { LanguageSwitch } from "../shared/text/LanguageSwitch";
import { calledIn, GoOn } from "../shared/time/hold";
import type { Connection, Desk, View } from "../shared/wire";
import { headcount, peopleIn, tokensAt, viewOf } from "../shared/wire";
import { followTheHost } from "../shared/wire/partyLanguage";
import { Progress } from "./evening/Progress";
import { isStill, toggleStill } from "./layout";
import "./tools.css";

/** The TV's footer and the host's controls. The lobby folds away all but the next step. */
export function Tools({ link }: { link: Connection | null }) {
  const view = viewOf(link);
  const [unfolded, setUnfolded] = useState(false);
  const folds = view?.scene === "lobby" && view.desk !== null;
  const isFolded = folds && !unfolded;
  return (
    <footer class="row wraps tools">
      {view?.party.rehearsal && (
        <p class="ribbon">{t(isAtAStory(view) ? "board.rehearsal.story" : "board.rehearsal")}</p>
      )}
      {view?.evening && !view.party.blank && <Progress evening={view.evening} />}
      {view?.desk &&
        (view.party.rehearsal ? (
          <EndRehearsal look="inviting" aside="quiet small" />
        ) : (
          <Hosting view={view} desk={view.desk} isFolded={isFolded} />
        ))}
      {view?.desk && !view.party.blank && (!view.party.rehearsal || view.party.hold) && (
        <Steps view={view} />
      )}
      {view?.desk && !isAtTheAlbum(view) && (
        <RecordSwitch look={isFolded ? "beside" : "quiet small"} />
      )}
      {!isFolded && <Switches />}
      <LanguageSwitch switched={(language) => followTheHost(link, language)} />
      {folds && (
        <IconButton
          icon={unfolded ? "close" : "menu"}
          data-more
          label={t("board.more")}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        />
      )}
      <Offline link={link} />
    </footer>
  );
}

/** Whether everyone has left an evening before its end. */
const hasEmptied = (view: View): boolean =>
  view.party.hold === "company" || calledIn(view).length >= peopleIn(view).length;

const isAtAStory = ({ circle, tribute }: View): boolean =>
  tribute?.phase === "word" || (circle?.phase === "story" && !circle.sent_in);

/** The one thing that the host most likely came for. */
function mainStep(view: View, desk: Desk): "evening" | "album" | "rehearsal" {
  if (view.party.planned) return "evening";
  if (desk.album_to_finish && view.party.players.length === 0) return "album";
  return headcount(view) < 2 ? "rehearsal" : "evening";
}

/** The host's buttons. In the lobby one is large, and the few others that matter are beside it. */
function Hosting({ view, desk, isFolded }: { view: View; desk: Desk; isFolded: boolean }) {
  const [inLobby, isEmpty] = [view.scene === "lobby", headcount(view) < 2];
  // The looks of the main step, of those that stand beside it, and of those that can be folded away.
  const [large, beside, aside] = isFolded
    ? ["next", "beside", "folded"]
    : ["inviting", "quiet small", "quiet small"];
  const lookOf = (step: string, otherwise = beside) =>
    inLobby && step === mainStep(view, desk) ? large : otherwise;
  const sofaIsHere = tokensAt(view.door.code).length > 1;
  const sheet = `/${view.door.code}`;
  return (
    <>
      <StartEvening look={lookOf("evening")} aside={beside} />
      {(inLobby || isAtTheAlbum(view) || hasEmptied(view)) && (
        <FinishAlbum look={isAtTheAlbum(view) ? "inviting" : lookOf("album")} />
      )}
      {inLobby && <Rehearse look={lookOf("rehearsal", desk.album_to_finish ? aside : beside)} />}
      {isAtTheAlbum(view) && <NewParty desk={desk} look={beside} />}
      {!view.evening && <OpenCircle look={view.party.planned ? aside : "quiet small"} />}
      {inLobby && (isEmpty || sofaIsHere) && (
        <HostLink to={`${sheet}?sofa`} look={beside} data-sofa>
          {t("sofa")}
        </HostLink>
      )}
      {!isAtTheAlbum(view) && (
        <HostLink to={sheet} look={aside} data-play-here>
          {t("play_here")}
        </HostLink>
      )}
      <HostLink to="/host" look={desk.to_review ? "quiet small" : aside} data-desk>
        {desk.to_review ? t("board.to_review", { count: desk.to_review }) : t("desk")}
      </HostLink>
    </>
  );
}

function Switches() {
  return (
    <>
      <Rules />
      <SoundSwitch />
      <IconButton
        icon={isStill() ? "turn" : "pause"}
        label={t("board.still")}
        aria-pressed={isStill()}
        onClick={toggleStill}
      />
      <IconButton
        icon="expand"
        data-full-screen
        label={t("board.full_screen")}
        onClick={toggleFullScreen}
      />
    </>
  );
}

/** The one control that moves the party on: resume, end a call, or end the current step. */
function Steps({ view: { party, circle, evening } }: { view: View }) {
  if (party.paused) {
    return (
      <Action command={{ type: "pause", paused: false }} look="quiet small">
        {t("resume")}
      </Action>
    );
  }
  if (party.hold === "phones") return <GoOn look="quiet small" />;
  if (party.hold) return null;
  if (circle) return <Steering circle={circle} look="quiet small" closes={!evening} />;
  return evening && <NextStep evening={evening} look="quiet small" />;
}

/** Enters or leaves full screen. Safari 14 has that under a prefix, and some TVs lack it. */
function toggleFullScreen(): void {
  const page = document.documentElement;
  if (document.fullscreenElement ?? Reflect.get(document, "webkitFullscreenElement")) {
    (document.exitFullscreen ?? Reflect.get(document, "webkitExitFullscreen")).call(document);
  } else {
    (page.requestFullscreen ?? Reflect.get(page, "webkitRequestFullscreen"))?.call(page);
  }
}
