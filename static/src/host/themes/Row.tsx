import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../shared/controls";
import { submitted, Tick } from "../../shared/forms";
import { t } from "../../shared/text/catalogue";
import type { ListRow, Wording } from "../../shared/wire";
import { shortened } from "./shortened";

/** The most letters of a row to show. A valid theme is shorter, so only a refused row is cut. */
const LONGEST_SHOWN = 200;

interface Props {
  row: ListRow;
  ticked: boolean;
  tick: (ticked: boolean) => void;
  edit: () => void;
}

export function Row({ row, ticked, tick, edit }: Props) {
  return (
    <li class={ticked ? "" : "left-out"}>
      <Tick ticked={ticked} toggle={tick} disabled={!row.tickable}>
        <small>
          {t("import.row", { line: row.line })}
          {row.reason && <span class="reason"> · {t(`import.reason.${row.reason}`)}</span>}
        </small>
        <b>{shortened(row.title, LONGEST_SHOWN)}</b>
        {row.questions.map((question) => (
          <small key={question}>{question}</small>
        ))}
        {row.questions_left_out > 0 && (
          <small class="reason">
            {t("import.questions_left_out", { count: row.questions_left_out })}
          </small>
        )}
      </Tick>
      <Button
        class="round"
        aria-label={t("import.edit", { line: row.line })}
        onClick={edit}
        icon="pencil"
      />
    </li>
  );
}

interface FormProps {
  row: ListRow;
  save: (wording: Wording) => void;
  close: () => void;
}

const QUESTIONS = [1, 2, 3];

export function RowForm({ row, save, close }: FormProps) {
  const title = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => title.current?.focus(), []);
  const submit = submitted((typed) =>
    save({
      title: typed("title"),
      questions: QUESTIONS.map((number) => typed(`question${number}`)),
    }),
  );
  return (
    <li>
      <form class="stack" onSubmit={submit}>
        <textarea
          class="field"
          name="title"
          rows={3}
          aria-label={t("theme")}
          defaultValue={row.title}
          ref={title}
        />
        {QUESTIONS.map((number) => (
          <input
            key={number}
            class="field"
            name={`question${number}`}
            aria-label={t("import.question", { number })}
            placeholder={t("import.question", { number })}
            defaultValue={row.questions[number - 1] ?? ""}
          />
        ))}
        <div class="buttons">
          <Button type="submit">{t("import.save")}</Button>
          <Button look="quiet" onClick={close}>
            {t("never_mind")}
          </Button>
        </div>
      </form>
    </li>
  );
}
