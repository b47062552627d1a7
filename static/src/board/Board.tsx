import { CodeForm } from "../shared/CodeForm";
import type { Connection } from "../shared/connection";
import { LanguageSwitch } from "../shared/LanguageSwitch";
import { Link, useView } from "../shared/link";
import { Offline } from "../shared/Offline";
import { Logo } from "../shared/Tile";
import { Lobby } from "./Lobby";
import { Rail } from "./Rail";
import { Stories } from "./Stories";
import { Table } from "./Table";

export function Board({ link }: { link: Connection | null }) {
  return (
    <Link.Provider value={link as Connection}>
      <div class="room">
        <header class="tools">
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
