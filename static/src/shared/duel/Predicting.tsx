import { Faces } from "../faces/Faces";
import { t } from "../text/catalogue";
import { useLobby } from "../wire/guests";
import { useNames } from "../wire/hooks";
import type { SideIndex } from "../wire/types";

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
