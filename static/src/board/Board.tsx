import { useEffect } from "preact/hooks";
import { CodeForm } from "../shared/CodeForm";
import type { Connection } from "../shared/connection";
import { LanguageSwitch } from "../shared/LanguageSwitch";
import { Link, useView } from "../shared/link";
import { showAddress } from "../shared/memory";
import { Notices } from "../shared/Notices";
import { Offline } from "../shared/Offline";
import { useScreenOn } from "../shared/screenOn";
import { Logo } from "../shared/Tile";
import { t } from "../shared/text";
import { keyed } from "../shared/tokens";
import { Lobby } from "./Lobby";
import { Rail } from "./Rail";
import { Stories } from "./Stories";
import { Table } from "./Table";

export function Board({ link }: { link: Connection | null }) {
  const view = link?.refused ? null : link?.view;
  const code = view?.door.code;
  useScreenOn(true);
  // The board goes on to a new party, and so must a reload of it.
  useEffect(() => {
    if (code) showAddress(`/tv/${code}`);
  }, [code]);
  return (
    <Link.Provider value={link as Connection}>
      <div class="room">
        <header class="tools">
          {view?.desk && (
            <a class="button quiet" href={keyed("/host")} data-desk>
              {t("desk")}
            </a>
          )}
          <LanguageSwitch />
          <Offline link={link} />
        </header>
        {!link || link.refused ? (
          <main class="centre">
            <CodeForm path="/tv/" wrong={link !== null} />
          </main>
        ) : link.view ? (
          <Scene />
        ) : (
          <main class="centre">
            <h1>
              <Logo />
            </h1>
          </main>
        )}
        {view?.desk && <Notices desk={view.desk} />}
      </div>
    </Link.Provider>
  );
}

function Scene() {
  const { duel } = useView();
  if (!duel) return <Lobby />;
  return (
    <main class="with-rail">
      {duel.phase === "story" ? <Stories duel={duel} /> : <Table key={duel.id} duel={duel} />}
      <Rail />
    </main>
  );
}
