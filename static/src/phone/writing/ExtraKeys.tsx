/** Help for whoever is typing a phrase or a guess. */

import type { Draft } from "../../shared/drafts/hooks";
import { t } from "../../shared/text/catalogue";
import type { Answer } from "../../shared/wire/connection";

/** Keys that a keyboard may lack. They leave the focus, and so the keyboard, where it is. */
export function ExtraKeys({ keys, draft }: { keys: string; draft: Draft }) {
  return (
    <div class="extra-keys">
      {Array.from(keys, (key) => (
        <button
          key={key}
          type="button"
          class="key"
          data-inserts={key}
          aria-label={key === "_" ? t("phone.pencil.gap") : undefined}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => draft.insert(key)}
        >
          {key}
        </button>
      ))}
    </div>
  );
}

/** Why a guess was not sent, or why it would be wasted. */
export function Doubts({ preview, missing }: { preview: Answer | null; missing: number }) {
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
