import { Icon } from "../controls/Icon";
import { t } from "../text/catalogue";
import { isAudible, toggleSound } from "./synth";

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
