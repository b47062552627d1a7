import { plannedActs } from "../evening/words";
import { t } from "../text/catalogue";
import type { Programme as Planned } from "../wire/types";

/** An evening that is expected to take less than this share of the time is said to be shorter. */
const SHORTER = 0.8;

/** What Start would begin, in plain words. Acts of one kind are one line. */
export function Programme({ programme, minutes }: { programme: Planned; minutes: number }) {
  const { acts, guests } = programme;
  const expected = Math.round(programme.seconds / 60);
  const length = expected < SHORTER * minutes ? "plan.shorter" : "plan.expected";
  const kinds = plannedActs(programme);
  const lines = [...new Set(kinds)].map((kind) => {
    const alike = acts.filter((_, at) => kinds[at] === kind);
    const phrases = alike.reduce((sum, each) => sum + each.size, 0);
    return t(`plan.act.${kind}`, { count: kind === "sent_in" ? phrases : alike.length, phrases });
  });
  return (
    <section class="programme" aria-live="polite">
      <h3>{t("plan.programme")}</h3>
      <ol>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      {acts[0]?.kind !== "stage" && <p class="soft">{t(length, { count: expected, guests })}</p>}
    </section>
  );
}
