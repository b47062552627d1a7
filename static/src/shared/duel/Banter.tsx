import { Faces } from "../faces/Faces";
import { linesOf } from "../text/catalogue";
import type { Duel } from "../wire/types";

/** What the computer has to say just now, if anything. It is always the second side. */
export function Banter({ duel: { computers_cue: cue, step, id, sides } }: { duel: Duel }) {
  if (!cue) return null;
  const lines = linesOf(`machine.says.${cue}`);
  return (
    <p class="banter" key={step}>
      <Faces of={sides[1].players} />
      <q>{lines[(Number(id.slice(1)) + (step ?? 0)) % lines.length]}</q>
    </p>
  );
}
