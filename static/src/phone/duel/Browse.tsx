import { useEffect, useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { Dialog } from "../../shared/controls/Dialog";
import { Problem } from "../../shared/controls/Problem";
import { t, themeLanguage } from "../../shared/text/catalogue";
import type { Answer } from "../../shared/wire/answer";
import { useLink } from "../../shared/wire/hooks";
import type { Pack } from "../../shared/wire/types";
import "./duel.css";

/** Every theme, pack by pack, whichever the host has picked for the ideas. */
export function Browse({ pick, close }: { pick: (theme: string) => void; close: () => void }) {
  const link = useLink();
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    link.ask("themes", { language: themeLanguage(), all: true }).then(setAnswer);
  }, [link]);
  return (
    <Dialog title={t("phone.theme.browse")} close={close}>
      <Problem refusal={answer?.ok ? null : answer} />
      {(Object.keys(answer?.packs ?? {}) as Pack[]).map((pack, index) => (
        <details key={pack} class="pack" open={index === 0}>
          <summary>{t(`pack.${pack}`)}</summary>
          {answer?.packs?.[pack]?.map((theme) => (
            <Button
              key={theme}
              onClick={() => {
                pick(theme);
                close();
              }}
            >
              {theme}
            </Button>
          ))}
        </details>
      ))}
    </Dialog>
  );
}
