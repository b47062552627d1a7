import { useState } from "preact/hooks";
import { useTimeout } from "../../shared/browser/timers";
import { t } from "../../shared/text/catalogue";
import { useGuests, useView } from "../../shared/wire";

const PATIENCE_MS = 45_000;
// The likeliest first.
const CAUSES = ["data", "firewall", "guest", "nearby"] as const;

/** Whether the board has been up for a while with no guest connected. */
export function useNobodyArrives(): boolean {
  const nobody = useGuests().every((player) => player.gone);
  const [late, setLate] = useState(false);
  useTimeout(() => setLate(nobody), nobody ? PATIENCE_MS : 0, []);
  return nobody && late;
}

/** Why phones may not be getting in, and what to do about each cause. */
export function Trouble() {
  const { reachable, wifi } = useView().door;
  const causes = wifi?.name.includes("'") ? (["apostrophe", ...CAUSES] as const) : CAUSES;
  return (
    <ul class="trouble">
      <li class="eyebrow">{t("board.nobody")}</li>
      {!reachable && <li>{t("door.unreachable")}</li>}
      {causes.map((cause) => (
        <li key={cause}>
          <b>{t(`board.trouble.${cause}`)}</b> {t(`board.trouble.${cause}_cure`)}
        </li>
      ))}
    </ul>
  );
}
