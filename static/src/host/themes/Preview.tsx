import { useEffect, useState } from "preact/hooks";
import { Button, Problem } from "../../shared/controls";
import { Tick } from "../../shared/forms";
import { t } from "../../shared/text/catalogue";
import type { Answer, ListChoices, ListPreview, ListUpload, Wording } from "../../shared/wire";
import { useLink } from "../../shared/wire";
import { sendList } from "../files/requests";
import { Layout } from "./Layout";
import { Paged } from "./Paged";
import { Row, RowForm } from "./Row";
import "./themes.css";

export type Source = Omit<ListUpload, "choices">;

/** How long to wait after a choice, so that several quick ones make one request. */
const PAUSE_MS = 150;

/** Shows a list of themes as the server reads it, and asks the server again after each choice. */
export function Preview({ source, close }: { source: Source; close: () => void }) {
  const { token } = useLink();
  const [choices, setChoices] = useState<ListChoices>({});
  const [shown, setShown] = useState<{ preview: ListPreview; choices: ListChoices } | null>(null);
  const [refusal, setRefusal] = useState<Answer | null>(null);
  const [editing, setEditing] = useState<string | null>(null);
  const [onlyLeftOut, setOnlyLeftOut] = useState(false);
  const [adding, setAdding] = useState(false);

  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = await sendList(token, "POST", { ...source, choices });
      if (!wanted) return;
      setRefusal(answer.ok ? null : answer);
      if (answer.preview) setShown({ preview: answer.preview, choices });
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, choices]);

  if (!shown) return <Problem refusal={refusal} />;
  const { preview } = shown;
  const settled = shown.choices === choices;
  const leftOut = preview.rows.filter((row) => row.reason);
  const count = preview.rows.length - leftOut.length;

  function choose(next: ListChoices): void {
    setEditing(null);
    setChoices(next);
  }

  function tick(id: string, ticked: boolean): void {
    setChoices({ ...choices, ticks: { ...choices.ticks, [id]: ticked } });
  }

  function edit(id: string, wording: Wording): void {
    const ticks = { ...choices.ticks, [id]: true };
    choose({ ...choices, ticks, edits: { ...choices.edits, [id]: wording } });
  }

  async function add(): Promise<void> {
    setAdding(true);
    const answer = await sendList(token, "PUT", { ...source, choices });
    setAdding(false);
    if (answer.ok) close();
    else setRefusal(answer);
  }

  return (
    <div class="stack preview" aria-busy={!settled}>
      <Button
        look="primary"
        data-action="add_themes"
        disabled={!settled || adding || editing !== null || count === 0}
        onClick={add}
      >
        {count > 0 ? t("host.themes.add", { count }) : t("import.none")}
      </Button>
      <Problem refusal={refusal} />
      {preview.assumed && <p class="soft">{t("import.assumed", { encoding: preview.assumed })}</p>}
      <Layout preview={preview} choices={choices} choose={choose} />
      {leftOut.length > 0 && (
        <Tick ticked={onlyLeftOut} toggle={setOnlyLeftOut}>
          {t("import.left_out", { count: leftOut.length })}
        </Tick>
      )}
      <Paged
        items={onlyLeftOut && leftOut.length > 0 ? leftOut : preview.rows}
        turned={() => setEditing(null)}
      >
        {(row) =>
          row.id === editing ? (
            <RowForm
              key={row.id}
              row={row}
              save={(wording) => edit(row.id, wording)}
              close={() => setEditing(null)}
            />
          ) : (
            <Row
              key={row.id}
              row={row}
              ticked={
                (settled || !row.tickable ? undefined : choices.ticks?.[row.id]) ?? !row.reason
              }
              tick={(ticked) => tick(row.id, ticked)}
              edit={() => setEditing(row.id)}
            />
          )
        }
      </Paged>
      <Button look="quiet" onClick={close}>
        {t("never_mind")}
      </Button>
    </div>
  );
}
