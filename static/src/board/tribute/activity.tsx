import type { View } from "../../shared/wire/types";
import { LastWord, Snapshots } from "./Scenes";
import { Toast } from "./Toast";

const PHASES = { photos: Snapshots, word: LastWord, toast: Toast };

export const tribute = {
  tribute({ tribute }: View) {
    const Phase = tribute && PHASES[tribute.phase];
    return Phase && <Phase tribute={tribute} />;
  },
};
