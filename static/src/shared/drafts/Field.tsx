import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useTimeout } from "../browser/timers";
import { Button, Problem } from "../controls";
import { t } from "../text/catalogue";
import { useLink } from "../wire";
import type { Draft, SavedDraft } from "./hooks";

interface Props {
  draft: Draft | SavedDraft;
  label: string;
  /** The number of rows, which makes it a text area. */
  rows?: number;
  numeric?: boolean;
  /** Whether it is for prose, which may have been copied from a chat. */
  prose?: boolean;
  /** What stands under it, such as a hint. */
  children?: ComponentChildren;
}

/** A labelled text field. If the server refuses its text, the reason stands under it. */
export function Field({ draft, label, rows, numeric, prose, children }: Props) {
  const field = { ...draft.field, class: "field", dir: "auto", autocomplete: "off" } as const;
  const refusal = "refusal" in draft && draft.refusal?.error !== "offline" ? draft.refusal : null;
  return (
    <div class="stack tight labelled">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other. */}
      <label>
        <span>{label}</span>
        {rows ? (
          <textarea {...field} rows={rows} />
        ) : (
          <input {...field} inputMode={numeric ? "numeric" : undefined} />
        )}
      </label>
      {prose && <ChatMarksOffer draft={draft} />}
      {children}
      <Problem refusal={refusal} field="evening" />
    </div>
  );
}

/** Offers to take off what a chat has added to the text, if it has added anything. */
function ChatMarksOffer({ draft }: { draft: Draft }) {
  const [link, { text }] = [useLink(), draft];
  const [offer, setOffer] = useState({ text: "", bare: "" });
  const ask = () =>
    link.ask("pasted", { text }).then(({ suggestion: bare = "" }) => setOffer({ text, bare }));
  useTimeout(ask, text ? 300 : null, [text]);
  if (!offer.bare || offer.text !== text) return null;
  function take(): void {
    draft.set(offer.bare);
    link.drafts.save();
  }
  return (
    <Button look="idea" data-suggestion onClick={take}>
      {t("mending.bare")}
    </Button>
  );
}
