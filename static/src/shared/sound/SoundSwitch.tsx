import { IconButton } from "../controls";
import { t } from "../text/catalogue";
import { isAudible, toggleSound } from "./synth";

export function SoundSwitch() {
  return (
    <IconButton
      icon={isAudible() ? "sound" : "silence"}
      data-sound
      label={t("sound")}
      aria-pressed={isAudible()}
      onClick={toggleSound}
    />
  );
}
