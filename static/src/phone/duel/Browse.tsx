import { Button } from "../../shared/controls/Button";
import { t, themeLanguage } from "../../shared/text/catalogue";
import { useAnswer } from "../../shared/wire/hooks";
import type { Pack } from "../../shared/wire/types";
import "./duel.css";

/** Every theme, pack by pack, whichever the host has picked for the ideas. */
export function Browse({ pick, close }: { pick: (theme: string) => void; close: () => void }) {
  const [{ packs = {} }] = useAnswer("themes", { language: themeLanguage(), all: true });
  function choose(theme: string): void {
    pick(theme);
    close();
  }
  return (
    <div>
      {(Object.keys(packs) as Pack[]).map((pack, index) => (
        <details key={pack} class="pack" open={index === 0}>
          <summary>{t(`pack.${pack}`)}</summary>
          {packs[pack]?.map((theme) => (
            <Button key={theme} look="idea" onClick={() => choose(theme)}>
              {theme}
            </Button>
          ))}
        </details>
      ))}
    </div>
  );
}
