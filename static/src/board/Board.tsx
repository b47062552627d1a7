import { useEffect } from "preact/hooks";
import { useScreenOn } from "../shared/browser/screenOn";
import { showAddress } from "../shared/browser/storage";
import { Editor } from "../shared/editor/Editor";
import { isFestive } from "../shared/evening/words";
import { Reactions } from "../shared/faces";
import { CodeForm } from "../shared/forms";
import { Notices } from "../shared/notices/Notices";
import { LogoHeading } from "../shared/pieces";
import { OnAir } from "../shared/recording/OnAir";
import { useCues } from "../shared/sound";
import { type Connection, Link, useView, viewOf } from "../shared/wire";
import { SCENES } from "./activities";
import { useSpeaker } from "./circle/speaker";
import { Parade } from "./close/Parade";
import { Podium } from "./close/Podium";
import { useMoment } from "./duel/moments";
import { EveningScene } from "./evening/EveningScene";
import { Held } from "./Held";
import { Lobby } from "./lobby/Lobby";
import { Rail } from "./Rail";
import { Tools } from "./Tools";
import "./room.css";

export function Board({ link }: { link: Connection | null }) {
  const view = viewOf(link);
  const code = view?.door.code;
  const take = (link?.online && view?.party.take) || null;
  const festive = view && isFestive(view.evening) ? "festive" : "";
  useScreenOn(true);
  useSpeaker(link);
  // The address follows the party's code, so that a reload finds a new party too.
  useEffect(() => {
    if (code) showAddress(`/tv/${code}`);
  }, [code]);
  return (
    <Link.Provider value={link as Connection}>
      <div class={`room ${festive} ${take ? "recorded" : ""}`}>
        {!link || link.refused ? (
          <main class="centre">
            <CodeForm path="/tv/" wrong={link !== null} changed={link?.wasAdmitted} />
          </main>
        ) : view && view.scene !== "blank" ? (
          <>
            <Scene />
            <Reactions />
            {view.desk && <Notices desk={view.desk} onlyUrgent={view.scene !== "lobby"} />}
          </>
        ) : (
          <main class="centre">
            <LogoHeading />
          </main>
        )}
        <OnAir take={take} />
        <Tools link={link} />
        {view?.desk && <Editor />}
      </div>
    </Link.Provider>
  );
}

function Scene() {
  const view = useView();
  const { scene, duel, circle, evening } = view;
  useCues(duel);
  const moment = useMoment(duel);
  if (scene === "podium")
    return (
      <main class="whole-screen">
        <Parade>
          <Podium />
        </Parade>
      </main>
    );
  if (scene === "lobby") return <Lobby />;
  const isAStory = scene === "circle" ? circle?.phase === "story" : scene === "stories" && !moment;
  const hasAClue = scene === "circle" && circle?.is_about_photos && circle.number > 0;
  const isWhole = isAStory || hasAClue || isFestive(view.evening);
  return (
    <main class={isWhole ? "whole-screen" : "with-rail"}>
      {scene === "held" && <Held />}
      {scene && SCENES[scene]?.(view, moment)}
      {scene === "evening" && evening && <EveningScene evening={evening} />}
      {!isWhole && <Rail inSuspense={moment === "suspense"} />}
    </main>
  );
}
