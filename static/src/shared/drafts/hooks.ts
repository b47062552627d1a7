/** Ties a text field to its draft. Fields stay uncontrolled: a redraw must not break composition. */

import type { RefCallback } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { redraw } from "../browser/redraw";
import { type Answer, type Command, useLink } from "../wire";

type TextField = HTMLInputElement | HTMLTextAreaElement;

export interface Draft {
  text: string;
  /** To spread on the field. */
  field: { ref: RefCallback<TextField>; onInput(): void; onBlur?(): void; "data-field": string };
  /** The text at this instant, which may be a keystroke ahead of `text`. */
  now(): string;
  set(text: string): void;
  insert(text: string): void;
  focus(): void;
  forget(): void;
}

export interface SavedDraft extends Draft {
  /** Why the text that is in the field has not been saved. */
  refusal: Answer | null;
}

export const useHasDraft = (slot: string, scope: string): boolean =>
  Boolean(useLink().drafts.textOf(slot, scope));

/** A text that waits in its field until its form sends it. It lasts as long as its `scope`. */
export function useDraft(slot: string, scope: string, edited: () => void, start = ""): Draft {
  const { drafts } = useLink();
  return useField(slot, drafts.textOf(slot, scope) ?? start, (text) => {
    drafts.keep(slot, { scope, text });
    edited();
  }).draft;
}

/** How long after a keystroke the server's copy of the text may still be an older one. */
const ECHO_MS = 1500;

const words = (text: string): string => text.trim().split(/\s+/).join(" ");

/**
 * A text that saves itself: when its field is left or goes away, and by default when typing pauses.
 * The field follows what is `saved`, from any screen, except while it holds something unsaved.
 * `saving` gives the command that saves a text, or null for one that is not to be saved.
 */
export function useSavedDraft(
  slot: string,
  saved: string,
  saving: (text: string) => Command | null,
  when: "in a pause" | "when left" = "in a pause",
): SavedDraft {
  const { drafts, view } = useLink();
  const typedAt = useRef(-ECHO_MS);
  const unsaved = drafts.textOf(slot, "");
  const { draft, show } = useField(slot, unsaved ?? saved, (text) => {
    typedAt.current = performance.now();
    const command = saving(text);
    const party = command && "plan" in command ? undefined : view?.party.id;
    drafts.keep(slot, { scope: "", text, command, party });
    if (when === "in a pause") drafts.saveSoon();
    redraw();
  });

  function leave(): void {
    if (!drafts.unsaved.includes(slot)) drafts.forget(slot);
    drafts.save().then(redraw);
  }

  // The server trims a text, which is no reason to take a space from under the caret.
  useEffect(() => {
    const follow = (): unknown =>
      drafts.textOf(slot, "") === null && words(draft.now()) !== words(saved) && show(saved);
    const timer = setTimeout(follow, typedAt.current + ECHO_MS - performance.now());
    return () => clearTimeout(timer);
  }, [saved, unsaved]);
  useEffect(() => leave, []);
  return { ...draft, field: { ...draft.field, onBlur: leave }, refusal: drafts.refusalOf(slot) };
}

const nameIn = (slot: string): string => slot.split(" ")[0] ?? slot;

/** Binds an uncontrolled field to a text. `show` sets the text without calling `typed`. */
function useField(slot: string, start: string, typed: (text: string) => void) {
  const { drafts } = useLink();
  const [text, setText] = useState(start);
  const latest = useRef(text);
  const element = useRef<TextField | null>(null);
  const ref = useCallback((field: TextField | null) => {
    element.current = field;
    if (field) field.value = latest.current;
  }, []);

  function show(next: string): void {
    if (element.current && element.current.value !== next) element.current.value = next;
    latest.current = next;
    setText(next);
  }

  function set(next: string): void {
    show(next);
    typed(next);
  }

  const draft: Draft = {
    text,
    field: { ref, onInput: () => set(element.current?.value ?? ""), "data-field": nameIn(slot) },
    now: () => latest.current,
    set,
    insert(more) {
      const field = element.current as TextField;
      field.focus();
      field.setRangeText(more, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
      set(field.value);
    },
    focus() {
      // A field that appears behind a dialog leaves the keyboard to whoever is typing in that.
      if (!document.querySelector(".dialog")) element.current?.focus();
    },
    forget: () => drafts.forget(slot),
  };
  return { draft, show };
}
