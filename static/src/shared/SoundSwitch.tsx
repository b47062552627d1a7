import { Icon } from "./Icon";
import { isAudible, toggleSound } from "./synth";
import { t } from "./text";

export function SoundSwitch() {
  return (
    <button
      type="button"
      class="round"
      data-sound
      aria-label={t("sound")}
      aria-pressed={isAudible()}
      onClick={toggleSound}
    >
      <Icon name={isAudible() ? "sound" : "silence"} />
    </button>
  );
}
