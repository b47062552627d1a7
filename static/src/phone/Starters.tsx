import { useEffect, useState } from "preact/hooks";
import { Button } from "../shared/controls/Button";
import { t } from "../shared/text/catalogue";
import { useLink } from "../shared/wire/hooks";
import type { Draft } from "./draft";

/** On a learners' theme, some ways to begin. None of them replaces what a pupil has written. */
export function Starters({ theme, draft }: { theme: string | null; draft: Draft }) {
  const link = useLink();
  const [starters, setStarters] = useState<string[]>([]);
  useEffect(() => {
    link
      .ask("starters", { theme: theme ?? "" })
      .then((said) => said.starters && setStarters(said.starters));
  }, [link, link.socket.id, theme]);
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
          <Button key={each} class="button" disabled={written} onClick={() => begin(each)}>
            {each}…
          </Button>
        ))}
      </div>
    </div>
  );
}
