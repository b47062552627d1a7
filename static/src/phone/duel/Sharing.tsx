import { Action } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { type Connection, other, useCan, useNames } from "../../shared/wire";
import type { InDuel } from "./props";

/** Asks to put this duel on the TV, which takes both sides. The seat `also` asks as well. */
export function Sharing({ duel, side, also }: InDuel & { also?: Connection }) {
  const rival = useNames()(duel.sides[other(side)]);
  const [mine, theirs] = [duel.sides[side].shared, duel.sides[other(side)].shared];
  if (!useCan()("share")) return null;
  const state = mine ? (theirs ? "both" : "mine") : theirs ? "theirs" : "neither";
  const command = { type: "share", duel: duel.id, shared: !mine } as const;
  return (
    <div class="row wraps sharing">
      <p class="soft">{t(`phone.share.${state}`, { name: rival })}</p>
      <Action command={command} done={() => also?.send(command)}>
        {t(mine ? "phone.share.stop" : "phone.share.start")}
      </Action>
    </div>
  );
}
