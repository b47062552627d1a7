import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../shared/controls/Dialog";
import { Problem } from "../shared/controls/Problem";
import { language, t } from "../shared/text/catalogue";
import { useLink } from "../shared/wire/hooks";
import type { Answer } from "../shared/wire/types";

interface Packs extends Answer {
  packs?: Record<string, string[]>;
}

/** Every theme on offer, pack by pack. */
export function Browse({ pick, close }: { pick: (theme: string) => void; close: () => void }) {
  const link = useLink();
  const [answer, setAnswer] = useState<Packs | null>(null);
  useEffect(() => {
    link.ask<Packs>("themes", { language: language() }).then(setAnswer);
  }, [link]);
  return (
    <Dialog title={t("phone.theme.browse")} close={close}>
      <Problem refusal={answer?.ok ? null : answer} />
      {Object.entries(answer?.packs ?? {}).map(([pack, themes], index) => (
        <details key={pack} class="pack" open={index === 0}>
          <summary>{t(`pack.${pack}`)}</summary>
          {themes.map((theme) => (
            <button
              key={theme}
              type="button"
              onClick={() => {
                pick(theme);
                close();
              }}
            >
              {theme}
            </button>
          ))}
        </details>
      ))}
    </Dialog>
  );
}
