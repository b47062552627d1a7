/** The small parts that a duel has both on a phone and on the TV. */

import { Icon } from "../controls";
import { Faces } from "../faces";
import { specialOf } from "../pieces";
import { linesOf, t } from "../text/catalogue";
import { type Duel, type Side, type SideIndex, useLobby, useNames } from "../wire";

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

// The move at which this screen first saw each special tile.
const firstSeen = new Map<string, string>();

/** What a special tile does, the first time that it comes out. */
export function Explained({ duel }: { duel: Duel }) {
  const [tile, now] = [specialOf(duel.last?.tile), `${duel.id} ${duel.step}`];
  if (!tile || duel.last?.outcome === "no_effect") return null;
  if (!firstSeen.has(tile)) firstSeen.set(tile, now);
  return firstSeen.get(tile) === now ? <p class="explained">{t(`tile.${tile}.is`)}</p> : null;
}

/** The "oracles", who predicted a phrase from the audience, earliest first, with their points. */
export function useOracles(duel: Duel): string[] {
  const names = useNames();
  const points = new Map<string, number>();
  for (const each of duel.oracles) {
    points.set(each.player, (points.get(each.player) ?? 0) + each.points);
  }
  return Array.from(points, ([player, won]) => `${names([player])} +${won}`);
}

export function Oracles({ oracles }: { oracles: string[] }) {
  if (oracles.length === 0) return null;
  return (
    <p class="oracles">
      <Icon name="star" /> {t("story.oracles", { names: oracles.join(", ") })}
    </p>
  );
}

/** Shows who in the audience has predicted this side's phrase, but not their predictions. */
export function Predicting({ side }: { side: SideIndex }) {
  const players = [...useLobby().predicting[side]].reverse();
  const name = useNames()(players.slice(0, 1));
  const count = players.length;
  return count ? (
    <p class="predicting" key={count}>
      <Faces of={players} mood="thinking" most={4} />
      {t("predicting", { name, count, others: count - 1 })}
    </p>
  ) : null;
}

/** The computer's story, which is labelled as the invention that it is. */
export function Tale({ side }: { side: Side }) {
  if (side.tale.length === 0) return null;
  return (
    <div class="tale">
      <p class="eyebrow">{t("machine.tale")}</p>
      {side.tale.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
