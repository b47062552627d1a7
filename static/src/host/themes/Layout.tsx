import type { ComponentChildren } from "preact";
import { Button } from "../../shared/controls/Button";
import { Tick } from "../../shared/forms/Tick";
import { t } from "../../shared/text/catalogue";
import type { ListChoices, ListPreview } from "../../shared/wire/types";
import { shortened } from "./shortened";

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
  const toggled = (column: number): number[] =>
    picked.includes(column) ? picked.filter((each) => each !== column) : [...picked, column];
  return (
    <>
      {preview.sheets.length > 1 && (
        <Options title={t("import.sheet")}>
          {preview.sheets.map((sheet) => (
            <Option
              key={sheet}
              name={sheet}
              on={sheet === preview.sheet}
              pick={() => choose({ sheet })}
            />
          ))}
        </Options>
      )}
      {preview.may_be_comma_list && (
        <div class="notice">
          <p>{t("import.commas.offer")}</p>
          <Button class="button" onClick={() => choose({ commas: "themes" })}>
            {t("import.commas.split")}
          </Button>
        </div>
      )}
      {preview.commas && (
        <Options title={t("import.commas")}>
          {(["nothing", "columns", "themes"] as const).map((commas) => (
            <Option
              key={commas}
              name={t(`import.commas.${commas}`)}
              on={commas === preview.commas}
              pick={() => choose({ commas })}
            />
          ))}
        </Options>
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
        <Options title={t("import.columns")}>
          {preview.columns.map(({ number, name }) => (
            <Option
              key={number}
              name={name}
              on={picked.includes(number)}
              pick={() => choose({ ...choices, columns: toggled(number) })}
            />
          ))}
        </Options>
      )}
    </>
  );
}

function Options({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset>
      <legend class="soft">{title}</legend>
      <div class="buttons">{children}</div>
    </fieldset>
  );
}

const LONGEST_NAME = 24;

function Option({ name, on, pick }: { name: string; on: boolean; pick: () => void }) {
  return (
    <Button class="button" meaning={name} aria-pressed={on} onClick={pick}>
      {shortened(name, LONGEST_NAME)}
    </Button>
  );
}
