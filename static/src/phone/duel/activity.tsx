import type { View } from "../../shared/wire";
import type { Device } from "../device/device";
import { DuelNotices } from "./DuelNotices";
import { Play } from "./play/Play";
import { Story } from "./story/Story";
import { Theme } from "./Theme";
import { Waiting } from "./Waiting";
import { Writing } from "./Writing";

const SCREENS = { theme: Theme, writing: Writing, waiting: Waiting, playing: Play, story: Story };

export const duels = ({ me, duel }: View, device: Device) => {
  if (!me.duel || !duel || me.side === null) return null;
  const Screen = SCREENS[duel.phase];
  // The key leaves nothing of one duel on the screens of the next.
  return (
    <>
      <DuelNotices duel={duel} side={me.side} />
      <Screen key={duel.id} duel={duel} side={me.side} device={device} />
    </>
  );
};
