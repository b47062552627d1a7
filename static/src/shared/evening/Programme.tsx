import { useEffect, useState } from "preact/hooks";
import { t } from "../text/catalogue";
import type { Answer } from "../wire/connection";
import { useLink } from "../wire/hooks";
import type { Occasion } from "../wire/types";

/** An evening that is expected to take less than this share of the time is said to be shorter. */
const SHORTER = 0.8;

interface Props {
  occasion: Occasion;
  minutes: number;
  guests: number;
}

/** What Start would begin, in plain words. Acts of one kind that follow each other are one line. */
export function Programme({ occasion, minutes, guests }: Props) {
  const link = useLink();
  const [plan, setPlan] = useState<Answer | null>(null);
  useEffect(() => {
    link.ask("programme", { occasion, minutes }).then(setPlan);
  }, [link, occasion, minutes, guests]);
  const acts = plan?.acts ?? [];
  const expected = Math.round((plan?.seconds ?? 0) / 60);
  const lines = [...new Set(acts.map(({ kind }) => kind))].map((kind) => {
    const alike = acts.filter((each) => each.kind === kind);
    const phrases = alike.reduce((sum, each) => sum + each.size, 0);
    return t(`evening.plan.${kind}`, { count: alike.length, phrases });
  });
  return (
    <section class="programme" aria-live="polite">
      <h3>{t("evening.programme")}</h3>
      <ol>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      {plan?.ok && acts[0]?.kind !== "stage" && (
        <p class="soft">
          {t(expected < SHORTER * minutes ? "evening.shorter" : "evening.expected", {
            count: expected,
          })}
        </p>
      )}
    </section>
  );
}
