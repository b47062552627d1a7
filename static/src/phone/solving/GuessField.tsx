import type { ComponentChildren } from "preact";
import { Correction, VERBATIM } from "../../shared/forms";
import { t } from "../../shared/text/catalogue";
import type { Answer } from "../../shared/wire";
import { ExtraKeys } from "../writing/ExtraKeys";
import type { Pencil } from "./pencil";
import "./solving.css";

interface Props {
  pencil: Pencil;
  refusal: Answer | null;
  /** The extra keys to offer beside the field. */
  keys?: string;
  /** What stands on the field's own line. */
  children?: ComponentChildren;
}

/** A tap beside the field, as on a button that is disabled, must not take the focus from it. */
function keepTheKeyboard(event: Event): void {
  if (event.target === event.currentTarget) event.preventDefault();
}

/** Where a guess is typed, with whatever there is to say about it. */
export function GuessField({ pencil, refusal, keys = "Ñ", children }: Props) {
  const { draft, preview, missing } = pencil;
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus in the field. */}
      <div class="guess-line" onMouseDown={keepTheKeyboard}>
        <input
          class="field"
          aria-label={t("phone.guess.field")}
          placeholder={t(children ? "phone.guess.field_short" : "phone.guess.field")}
          autocapitalize="characters"
          enterkeyhint="send"
          {...VERBATIM}
          {...draft.field}
        />
        <ExtraKeys keys={keys} draft={draft} />
        {children}
      </div>
      <Correction refusal={refusal ?? (preview?.ok ? null : preview)} mend={draft.set} />
      <Doubts preview={preview} missing={missing} />
    </>
  );
}

/** Why a guess was not sent, or why it would be wasted. */
function Doubts({ preview, missing }: { preview: Answer | null; missing: number }) {
  if (missing) {
    return (
      <p class="problem" role="alert">
        {t("phone.guess.missing", { count: missing })}
      </p>
    );
  }
  return (
    <div aria-live="polite">
      {preview?.doubt && (
        <p class="notice plain">
          {t(`phone.guess.doubt.${preview.doubt}`, { letter: preview.letter })}
        </p>
      )}
    </div>
  );
}
