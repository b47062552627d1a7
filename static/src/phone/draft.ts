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
  set(text: string): void;
  insert(text: string): void;
  focus(): void;
  forget(): void;
}

const useKey = (name: string): string => `draft:${useLink().token}:${name}`;

function keptText(key: string, scope: string): string | null {
  const kept = recall(key);
  return kept?.startsWith(`${scope}\n`) ? kept.slice(scope.length + 1) : null;
}

export const useHasDraft = (name: string, scope: string): boolean =>
  keptText(useKey(name), scope) !== null;

/** Text being typed, which outlives a reload but not its `scope`, such as a duel. */
export function useDraft(name: string, scope: string, edited: () => void, start = ""): Draft {
  const key = useKey(name);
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
    remember(key, next ? `${scope}\n${next}` : null);
    edited();
  }

  return {
    text,
    field: { ref, onInput: () => keep(element.current?.value ?? ""), "data-field": name },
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

/** The server's latest word on a draft. */
export function usePreview(text: string, board?: string): Answer | null {
  const link = useLink();
  const { online } = link;
  const [preview, setPreview] = useState<Answer | null>(null);
  useEffect(() => {
    let current = true;
    if (!text.trim()) setPreview(null);
    else if (online) {
      link.ask("preview", { text, board }).then((answer) => {
        if (current && answer.error !== "offline") setPreview(answer);
      });
    }
    return () => {
      current = false;
    };
  }, [link, online, text, board]);
  return preview;
}

/** Keeps a secret out of the keyboard's suggestions, for the next person to hold the phone. */
export const PRIVATE = { autocomplete: "off", autocorrect: "off", spellcheck: false } as const;
