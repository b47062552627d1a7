import type { ComponentChildren } from "preact";
import { Problem } from "../controls/Problem";
import type { Draft, SavedDraft } from "../drafts/hooks";

interface Props {
  draft: Draft | SavedDraft;
  label: string;
  /** With any, it is a text area. */
  rows?: number;
  numeric?: boolean;
  /** What stands under it, such as a hint. */
  children?: ComponentChildren;
}

/** A text field of the plan. If the server refuses its text, the reason stands under it. */
export function Field({ draft, label, rows, numeric, children }: Props) {
  const field = { ...draft.field, class: "field", dir: "auto", autocomplete: "off" } as const;
  const refusal = "refusal" in draft && draft.refusal?.error !== "offline" ? draft.refusal : null;
  return (
    <div class="plan-field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other. */}
      <label>
        <span>{label}</span>
        {rows ? (
          <textarea {...field} rows={rows} />
        ) : (
          <input {...field} inputMode={numeric ? "numeric" : undefined} />
        )}
      </label>
      {children}
      <Problem refusal={refusal} field="evening" />
    </div>
  );
}
