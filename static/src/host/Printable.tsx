import { useState } from "preact/hooks";
import { Button } from "../shared/controls/Button";
import { Problem } from "../shared/controls/Problem";
import { language, t } from "../shared/text/catalogue";
import type { Answer } from "../shared/wire/connection";
import { useLink } from "../shared/wire/hooks";
import { asHost, OFFLINE } from "./requests";

/** Long enough for any browser to have saved the file. */
const KEEP_MS = 60_000;

/** The PDF has the host's own themes, so it is fetched with a key that no link could carry. */
export function Printable() {
  const { token } = useLink();
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Answer | null>(null);

  async function download(paper: string): Promise<void> {
    setBusy(true);
    try {
      const response = await asHost(token, `kit/${language()}/${paper}/salome.pdf`);
      if (response.ok) save(await response.blob());
      setRefusal(response.ok ? null : await response.json());
    } catch {
      setRefusal(OFFLINE);
    }
    setBusy(false);
  }

  return (
    <>
      <p class="soft">{t("host.kit.hint")}</p>
      <div class="buttons">
        {(["a4", "letter"] as const).map((paper) => (
          <Button key={paper} class="button" disabled={busy} onClick={() => download(paper)}>
            {t(`host.kit.${paper}`)}
          </Button>
        ))}
      </div>
      <Problem refusal={refusal} />
    </>
  );
}

function save(pdf: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(pdf);
  link.download = "salome.pdf";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
