import { Banter, Explained } from "../../shared/duel/asides";
import { commentary } from "../../shared/duel/words";
import { Fit } from "../../shared/layout/Fit";
import { t } from "../../shared/text/catalogue";
import { type Duel, useNames } from "../../shared/wire";

/** Under a duel: what has just happened, or what it is waiting for. */
export function Commentary({ duel }: { duel: Duel }) {
  const names = useNames();
  const { phase } = duel;
  const line =
    phase === "playing" || phase === "story" ? commentary(duel, names) : t(`board.phase.${phase}`);
  return (
    <Fit most={1.9} least={0.8} look="commentary">
      <div aria-live="polite" aria-atomic="true">
        <p key={duel.step}>{line}</p>
        <Explained duel={duel} />
        <Banter duel={duel} />
      </div>
    </Fit>
  );
}
