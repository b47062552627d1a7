import { Icon } from "../../shared/controls/Icon";
import { isMuted, toggleSound } from "../../shared/sound/synth";
import { t } from "../../shared/text/catalogue";
import { playerState, togglePlayer } from "./speaker";

/** Says whether the story's voice note is playing. A tap starts it, or stops it. */
export function Voice({ name }: { name: string }) {
  const state = playerState();

  function toggle(): void {
    if (isMuted()) toggleSound();
    togglePlayer();
  }

  return (
    <div class={`voice ${state}`}>
      <button
        type="button"
        class="button"
        data-voice={state}
        disabled={state === "failed"}
        onClick={toggle}
      >
        <Icon name={state === "playing" ? "sound" : state === "failed" ? "silence" : "turn"} />
        {t(`board.voice.${state}`, { name })}
      </button>
    </div>
  );
}
