import { specialOf } from "../pieces/Tile";
import { t } from "../text/catalogue";
import type { Duel } from "../wire/types";

// The move at which this screen first saw each special tile.
const firstSeen = new Map<string, string>();

/** What a special tile does, the first time that it comes out. */
export function Explained({ duel }: { duel: Duel }) {
  const [tile, now] = [specialOf(duel.last?.tile), `${duel.id} ${duel.step}`];
  if (!tile || duel.last?.outcome === "no_effect") return null;
  if (!firstSeen.has(tile)) firstSeen.set(tile, now);
  return firstSeen.get(tile) === now ? <p class="explained">{t(`tile.${tile}.is`)}</p> : null;
}
