import type { RefCallback } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../shared/browser/storage";
import type { Answer } from "../shared/wire/connection";
import { useLink } from "../shared/wire/hooks";

type TextField = HTMLInputElement | HTMLTextAreaElement;

export interface Draft {
  text: string;
  /** To spread on the field. It stays uncontrolled: a redraw must not break composition. */
  field: { ref: RefCallback<TextField>; onInput(): void; "data-field": string };
  /** The text at this instant, which may be a keystroke ahead of `text`. */
  now(): string;
  set(text: string): void;
  insert(text: string): void;
  focus(): void;
  forget(): void;
}

/** A rehearsal numbers its circles as the real party does, so its players' drafts are kept apart. */
export function useKey(slot: string): string {
  const { token, view } = useLink();
  return `${view?.me.id && view.party.rehearsal ? "rehearsal" : "draft"}:${token}:${slot}`;
}

export function keptText(key: string, scope: string): string | null {
  const kept = recall(key);
  return kept?.startsWith(`${scope}\n`) ? kept.slice(scope.length + 1) : null;
}

/** Once a text has been sent, a change starts from that, and not from an older draft. */
export const scopeOf = (id: string, start: string): string =>
  start ? JSON.stringify([id, start]) : id;

export const useHasDraft = (slot: string, scope: string): boolean =>
  Boolean(keptText(useKey(slot), scope));

/**
 * Text being typed, which outlives a reload but not its `scope`, such as a duel. The `slot` is the
 * field's name, and after a space whatever tells it from another such field on the same screen.
 */
export function useDraft(slot: string, scope: string, edited: () => void, start = ""): Draft {
  const key = useKey(slot);
  const [name = slot] = slot.split(" ");
  const [text, setText] = useState(() => keptText(key, scope) ?? start);
  const latest = useRef(text);
  const element = useRef<TextField | null>(null);
  const ref = useCallback((field: TextField | null) => {
    element.current = field;
    if (field) field.value = latest.current;
  }, []);

  function keep(next: string): void {
    latest.current = next;
    setText(next);
    remember(key, `${scope}\n${next}`);
    edited();
  }

  return {
    text,
    field: { ref, onInput: () => keep(element.current?.value ?? ""), "data-field": name },
    now: () => latest.current,
    set(next) {
      if (element.current) element.current.value = next;
      keep(next);
    },
    insert(more) {
      const field = element.current as TextField;
      field.focus();
      field.setRangeText(more, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
      keep(field.value);
    },
    focus: () => element.current?.focus(),
    forget: () => remember(key, null),
  };
}

/** The server's latest word on a phrase that is being written. */
export function usePreview(text: string): Answer | null {
  const link = useLink();
  const { online } = link;
  const [preview, setPreview] = useState<Answer | null>(null);
  useEffect(() => {
    let current = true;
    if (!text.trim()) setPreview(null);
    else if (online) {
      link.ask("preview", { text }).then((answer) => {
        if (current && answer.error !== "offline") setPreview(answer);
      });
    }
    return () => {
      current = false;
    };
  }, [link, online, text]);
  return preview;
}
