import { CodeForm } from "../shared/CodeForm";
import type { Connection } from "../shared/connection";
import { LanguageSwitch } from "../shared/LanguageSwitch";
import { Link, useView } from "../shared/link";
import { Offline } from "../shared/Offline";
import { useScreenOn } from "../shared/screenOn";
import { Logo } from "../shared/Tile";
import { Join } from "./Join";
import { Lobby } from "./Lobby";
import { Play } from "./Play";
import { SeatLost } from "./Reclaim";
import { Story } from "./Story";
import { Theme } from "./Theme";
import { Waiting } from "./Waiting";
import { Writing } from "./Writing";

const SCREENS = { theme: Theme, writing: Writing, waiting: Waiting, playing: Play, story: Story };

export function Phone({ link, startOver }: { link: Connection | null; startOver: () => void }) {
  const view = link?.refused ? null : link?.view;
  const me = view?.me;
  useScreenOn(Boolean(me?.duel));
  return (
    <Link.Provider value={link as Connection}>
      <div class={`sheet side-${me?.duel ? me.side : 0}`}>
        <header class="masthead">
          <span>{me?.id && <Logo />}</span>
          <LanguageSwitch />
          <Offline link={link} />
        </header>
        <main>
          {link?.refused === "seat_lost" ? (
            <SeatLost again={startOver} />
          ) : !link || link.refused ? (
            <CodeForm path="/" wrong={link !== null} />
          ) : me?.id ? (
            <Seated />
          ) : (
            <Join />
          )}
        </main>
      </div>
    </Link.Provider>
  );
}

function Seated() {
  const { me, duel } = useView();
  if (!me.duel || !duel || me.side === null) return <Lobby />;
  const Screen = SCREENS[duel.phase];
  // The key leaves nothing of one duel on the screens of the next.
  return <Screen key={duel.id} duel={duel} side={me.side} />;
}
