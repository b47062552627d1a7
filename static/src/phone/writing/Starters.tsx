import { Button } from "../../shared/controls/Button";
import type { Draft } from "../../shared/drafts/hooks";
import { t } from "../../shared/text/catalogue";
import "./writing.css";

/** Buttons that begin a phrase for a learner, disabled once the learner has written more. */
export function Starters({ starters, draft }: { starters: string[]; draft: Draft }) {
  if (starters.length === 0) return null;
  const written = !["", ...starters].includes(draft.text.trim());

  function begin(starter: string): void {
    draft.set("");
    draft.insert(`${starter} `);
  }

  return (
    <div class="stack starters">
      <p class="eyebrow">{t("phone.write.starters")}</p>
      <div class="buttons">
        {starters.map((each) => (
          <Button key={each} disabled={written} onClick={() => begin(each)}>
            {each}…
          </Button>
        ))}
      </div>
    </div>
  );
}
