import type { Draft } from "../../shared/drafts/hooks";
import { t } from "../../shared/text/catalogue";
import "./keys.css";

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
