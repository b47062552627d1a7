import { OpenCircle } from "../shared/circle/Opening";
import { Steering } from "../shared/circle/Steering";
import { Action } from "../shared/controls/Action";
import { Icon } from "../shared/controls/Icon";
import { Offline } from "../shared/controls/Offline";
import { NextStep } from "../shared/evening/NextStep";
import { Rules } from "../shared/help/Rules";
import { StartEvening } from "../shared/plan/Starting";
import { SoundSwitch } from "../shared/sound/SoundSwitch";
import { t } from "../shared/text/catalogue";
import { LanguageSwitch } from "../shared/text/LanguageSwitch";
import { GoOn } from "../shared/time/GoOn";
import { type Connection, viewOf } from "../shared/wire/connection";
import { keyed } from "../shared/wire/tokens";
import type { View } from "../shared/wire/types";
import { Progress } from "./evening/Progress";
import { isStill, toggleStill } from "./paging";

/** The board never needs a click, but whoever is at the laptop may want these. */
export function Tools({ link }: { link: Connection | null }) {
  const view = viewOf(link);
  const inLobby = view?.scene === "lobby";
  const look = inLobby ? "quiet" : "quiet small";
  return (
    <footer class="tools">
      {view?.evening && !view.party.blank && <Progress evening={view.evening} />}
      {view?.desk && (
        <>
          {!view.evening && <OpenCircle look={look} />}
          <StartEvening look={inLobby ? "inviting" : look} aside={look} />
          {!view.party.blank && <Steps view={view} />}
          <a class={`button ${look}`} href={keyed(`/${view.door.code}`)} data-play-here>
            {t("play_here")}
          </a>
          <a class={`button ${look}`} href={keyed("/host")} data-desk>
            {view.desk.to_review ? t("board.to_review", { count: view.desk.to_review }) : t("desk")}
          </a>
        </>
      )}
      <Rules />
      <SoundSwitch />
      <button
        type="button"
        class="round"
        aria-label={t("board.still")}
        aria-pressed={isStill()}
        onClick={toggleStill}
      >
        <Icon name={isStill() ? "turn" : "pause"} />
      </button>
      <button
        type="button"
        class="round"
        data-full-screen
        aria-label={t("board.full_screen")}
        onClick={toggleFullScreen}
      >
        <Icon name="expand" />
      </button>
      <LanguageSwitch />
      <Offline link={link} />
    </footer>
  );
}

/** In an evening the host needs one step at most. The rest is at the desk. */
function Steps({ view: { party, circle, evening } }: { view: View }) {
  if (party.paused) {
    return (
      <Action command={{ type: "pause", paused: false }} look="quiet small">
        {t("host.resume")}
      </Action>
    );
  }
  if (party.hold === "phones") return <GoOn look="quiet small" />;
  if (party.hold) return null;
  if (circle) return <Steering circle={circle} look="quiet small" closes={!evening} />;
  return evening && <NextStep evening={evening} look="quiet small" />;
}

/** Safari 14 has these under a prefix, and some TVs not at all. */
function toggleFullScreen(): void {
  const page = document.documentElement;
  if (document.fullscreenElement ?? Reflect.get(document, "webkitFullscreenElement")) {
    (document.exitFullscreen ?? Reflect.get(document, "webkitExitFullscreen")).call(document);
  } else {
    (page.requestFullscreen ?? Reflect.get(page, "webkitRequestFullscreen"))?.call(page);
  }
}
