import { Button } from "../../shared/controls";
import { Choice, Tick } from "../../shared/forms";
import { t } from "../../shared/text/catalogue";
import type { ListChoices, ListPreview } from "../../shared/wire";
import { shortened } from "./shortened";

const LONGEST_NAME = 24;

interface Props {
  preview: ListPreview;
  choices: ListChoices;
  choose: (choices: ListChoices) => void;
}

/** The choices of how to read a list. Picking another sheet or separator resets the others. */
export function Layout({ preview, choices, choose }: Props) {
  const picked =
    choices.columns ??
    preview.columns.filter(({ use }) => use === "themes").map(({ number }) => number);
  const names = new Map(preview.columns.map(({ number, name }) => [number, name]));
  const toggled = (column: number): number[] =>
    picked.includes(column) ? picked.filter((each) => each !== column) : [...picked, column];
  return (
    <>
      {preview.sheets.length > 1 && (
        <Choice
          title={t("import.sheet")}
          options={preview.sheets}
          chosen={preview.sheet}
          choose={(sheet) => choose({ sheet })}
          name={(sheet) => shortened(sheet, LONGEST_NAME)}
        />
      )}
      {preview.may_be_comma_list && (
        <div class="notice">
          <p>{t("import.commas.offer")}</p>
          <Button onClick={() => choose({ commas: "themes" })}>{t("import.commas.split")}</Button>
        </div>
      )}
      {preview.commas && (
        <Choice
          title={t("import.commas")}
          options={["nothing", "columns", "themes"] as const}
          chosen={preview.commas}
          choose={(commas) => choose({ commas })}
          name={(commas) => t(`import.commas.${commas}`)}
        />
      )}
      <Tick
        ticked={choices.header ?? preview.header === "yes"}
        toggle={(header) => choose({ ...choices, header })}
      >
        {t("import.header", { line: preview.header_line })}
        {preview.header === "maybe" && <small class="reason">{t("import.header.maybe")}</small>}
      </Tick>
      {preview.columns.length > 1 && picked.length === 0 && (
        <p class="notice plain">{t("import.columns.ask")}</p>
      )}
      {preview.columns.length > 1 && (
        <Choice
          title={t("import.columns")}
          options={[...names.keys()]}
          chosen={picked}
          choose={(column) => choose({ ...choices, columns: toggled(column) })}
          name={(column) => shortened(names.get(column) ?? "", LONGEST_NAME)}
        />
      )}
    </>
  );
}
