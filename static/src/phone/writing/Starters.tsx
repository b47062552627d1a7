import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import type { Draft } from "../../shared/drafts/hooks";
import { t, themeLanguage } from "../../shared/text/catalogue";
import { useLink } from "../../shared/wire/hooks";
import "./writing.css";

/** An example that suits the theme, and on a learners' theme, some ways to begin. */
export function useHelpWith(theme: string | null): { example: string; starters: string[] } {
  const [link, language] = [useLink(), themeLanguage()];
  const [help, setHelp] = useState({ example: "", starters: [] as string[] });
  useEffect(() => {
    link
      .ask("starters", { theme: theme ?? "", language })
      .then(({ example, starters = [] }) => example && setHelp({ example, starters }));
  }, [link, link.socket.id, theme, language]);
  return help;
}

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
          <Button key={each} class="button" disabled={written} onClick={() => begin(each)}>
            {each}…
          </Button>
        ))}
      </div>
    </div>
  );
}
