import { useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { Problem } from "../../shared/controls/Problem";
import type { Answer } from "../../shared/wire/answer";
import { OFFLINE } from "../../shared/wire/answer";
import { useLink } from "../../shared/wire/hooks";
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
export function Download({ path, name, label, look = "" }: Props) {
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
