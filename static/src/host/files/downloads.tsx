import { useState } from "preact/hooks";
import { Button, Problem } from "../../shared/controls";
import { language, t } from "../../shared/text/catalogue";
import { type Answer, OFFLINE, useLink } from "../../shared/wire";
import { asHost } from "./requests";

/** Long enough for any browser to have saved the file. */
const KEEP_MS = 60_000;

interface Props {
  path: string;
  name: string;
  label: string;
  look?: string;
}

/** A button that downloads one of the host's files. A plain link could not send the host's key. */
function Download({ path, name, label, look = "" }: Props) {
  const { token } = useLink();
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Answer | null>(null);

  async function download(): Promise<void> {
    setBusy(true);
    try {
      const response = await asHost(token, path);
      if (response.ok) save(await response.blob(), name);
      setRefusal(response.ok ? null : await response.json());
    } catch {
      setRefusal(OFFLINE);
    }
    setBusy(false);
  }

  return (
    <>
      <Button look={look} disabled={busy} onClick={download}>
        {label}
      </Button>
      <Problem refusal={refusal} />
    </>
  );
}

function save(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** Downloads the printable game, with the host's own themes in it. */
export function Printable() {
  return (
    <>
      <p class="soft">{t("host.kit.hint")}</p>
      <div class="buttons">
        {(["a4", "letter"] as const).map((paper) => (
          <Download
            key={paper}
            path={`kit/${language()}/${paper}/salome.pdf`}
            name="salome.pdf"
            label={t(`host.kit.${paper}`)}
          />
        ))}
      </div>
    </>
  );
}

type ReportProps = Pick<Props, "label" | "look"> & { party: string; code: string };

/** Downloads the workbook of a moderated party. */
export function Report({ party, code, ...rest }: ReportProps) {
  const path = `report/${language()}?party=${party}`;
  return <Download path={path} name={`salome-${code}.xlsx`} {...rest} />;
}
