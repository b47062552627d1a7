import { Icon } from "../controls/Icon";
import { t } from "../text/catalogue";
import { useNames } from "../wire/hooks";
import type { Duel } from "../wire/types";

const MOST = 3;

/** Those in the audience who had a phrase right, the earliest first. */
export function Oracles({ duel }: { duel: Duel }) {
  const names = useNames();
  const points = new Map<string, number>();
  for (const each of duel.oracles) {
    points.set(each.player, (points.get(each.player) ?? 0) + each.points);
  }
  if (points.size === 0) return null;
  const all = Array.from(points, ([player, won]) => `${names([player])} +${won}`);
  const rest = all.length > MOST ? ` ${t("more", { count: all.length - MOST })}` : "";
  return (
    <p class="oracles">
      <Icon name="star" /> {t("story.oracles", { names: all.slice(0, MOST).join(", ") + rest })}
    </p>
  );
}
