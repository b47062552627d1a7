import { OpenCircle } from "../shared/circle/Opening";
import { Steering } from "../shared/circle/Steering";
import { Icon } from "../shared/controls/Icon";
import { Offline } from "../shared/controls/Offline";
import { Rules } from "../shared/help/Rules";
import { SoundSwitch } from "../shared/sound/SoundSwitch";
import { t } from "../shared/text/catalogue";
import { LanguageSwitch } from "../shared/text/LanguageSwitch";
import type { Connection } from "../shared/wire/connection";
import { keyed } from "../shared/wire/tokens";
import { isStill, toggleStill } from "./paging";

/** The board never needs a click, but whoever is at the laptop may want these. */
export function Tools({ link }: { link: Connection | null }) {
  const view = link?.refused ? null : link?.view;
  return (
    <footer class="tools">
      {view?.desk && (
        <>
          <OpenCircle look="inviting" />
          {view.circle && !view.party.blank && <Steering circle={view.circle} look="quiet" />}
          <a class="button quiet" href={keyed(`/${view.door.code}`)} data-play-here>
            {t("play_here")}
          </a>
          <a class="button quiet" href={keyed("/host")} data-desk>
            {t("desk")}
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

/** Safari 14 has these under a prefix, and some TVs not at all. */
function toggleFullScreen(): void {
  const page = document.documentElement;
  if (document.fullscreenElement ?? Reflect.get(document, "webkitFullscreenElement")) {
    (document.exitFullscreen ?? Reflect.get(document, "webkitExitFullscreen")).call(document);
  } else {
    (page.requestFullscreen ?? Reflect.get(page, "webkitRequestFullscreen"))?.call(page);
  }
}
