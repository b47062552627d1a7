import { Icon } from "../controls/Icon";
import { t } from "../text/catalogue";
import { useNames } from "../wire/hooks";
import type { Duel } from "../wire/types";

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
