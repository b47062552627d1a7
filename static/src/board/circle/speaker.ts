/**
 * The board's one player of voice notes. A browser plays sound only after a click, and Safari only
 * through an element that a click has started. Of several boards, the one clicked last plays.
 */
import { useEffect } from "preact/hooks";
import { redraw } from "../../shared/browser/redraw";
import { isMuted } from "../../shared/sound";
import { type Connection, viewOf } from "../../shared/wire";

const audio = new Audio();
let clickedAt: number | null = null;
/** The voice note that is loaded, and whether someone has stopped it with its button. */
let note = { path: "", isStopped: false };

for (const event of ["playing", "pause", "error"]) audio.addEventListener(event, redraw);
addEventListener(
  "click",
  () => {
    if (clickedAt === null && !note.path) audio.load();
    clickedAt = performance.now();
    setTimeout(redraw);
  },
  true,
);

export const playerState = () =>
  audio.error ? "failed" : audio.ended ? "ended" : audio.paused ? "ready" : "playing";

/** Stops the voice note where it is, goes on with it, or plays it again. */
export function togglePlayer(): void {
  note.isStopped = !audio.paused;
  if (note.isStopped) audio.pause();
  else audio.play().catch(String);
}

/** Plays the story's voice note while this board should, and tells the server how it is doing. */
export function useSpeaker(link: Connection | null): void {
  const view = viewOf(link);
  const path = view?.circle?.voice ?? "";
  const isChosen = clickedAt !== null && view?.speaker?.connection === link?.socket.id;
  const shouldPlay = isChosen && view?.scene === "circle" && !isMuted();
  const report = { is_muted: isMuted(), is_playing: playerState() === "playing" };

  useEffect(() => {
    if (path !== note.path) {
      note = { path, isStopped: false };
      if (path) audio.src = path;
      else audio.removeAttribute("src");
      audio.load();
    }
    if (!shouldPlay) audio.pause();
    else if (path && !note.isStopped && !audio.ended) audio.play().catch(String);
  }, [path, shouldPlay]);

  useEffect(() => {
    if (clickedAt !== null)
      link?.ask("speaker", { ...report, ago: (performance.now() - clickedAt) / 1000 });
  }, [clickedAt, link?.socket.id, report.is_muted, report.is_playing]);
}
