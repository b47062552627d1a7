import { Action } from "../../shared/controls/Action";
import { t } from "../../shared/text/catalogue";
import { useCan, useNames } from "../../shared/wire/hooks";
import { other } from "../../shared/wire/sides";
import type { InDuel } from "../screen";

/** At tables, a duel goes up on the board once both of its sides want it there. */
export function Sharing({ duel, side }: InDuel) {
  const rival = useNames()(duel.sides[other(side)]);
  const [mine, theirs] = [duel.sides[side].shared, duel.sides[other(side)].shared];
  if (!useCan()("share")) return null;
  const state = mine ? (theirs ? "both" : "mine") : theirs ? "theirs" : "neither";
  return (
    <div class="sharing">
      <p class="soft">{t(`phone.share.${state}`, { name: rival })}</p>
      <Action command={{ type: "share", duel: duel.id, shared: !mine }}>
        {t(mine ? "phone.share.stop" : "phone.share.start")}
      </Action>
    </div>
  );
}
