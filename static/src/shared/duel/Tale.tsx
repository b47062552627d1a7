import { t } from "../text/catalogue";
import type { Side } from "../wire/types";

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
