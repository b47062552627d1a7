import { t } from "../text/catalogue";
import { useView } from "../wire";

/** Tells the host which board plays voice notes, or why none would be heard. */
export function SpeakerNote({ isDue = false }: { isDue?: boolean }) {
  const { speaker } = useView();
  const board = speaker?.address
    ? t("speaker.at", { address: speaker.address })
    : t("speaker.laptop");
  const whileAble = speaker?.is_playing ? "playing" : isDue ? "idle" : "ready";
  const state = !speaker ? "none" : speaker.is_muted ? "muted" : whileAble;
  const isFine = state === "playing" || state === "ready";
  return (
    <p class={isFine ? "soft start-note" : "notice plain start-note"} data-speaker={state}>
      {t(`speaker.${state}`, { board })}
    </p>
  );
}
