/** A form's submit handler, given what was typed into its named fields. */
export function submitted(handle: (typed: (name: string) => string) => void) {
  return (event: Event): void => {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    handle((name) => String(data.get(name) ?? ""));
  };
}

/**
 * For a field whose text must stay as typed, and out of the keyboard's suggestions. Spelled in lower
 * case, `autocorrect` would be set as a property, for which any text means "on".
 */
export const VERBATIM = { autocomplete: "off", autoCorrect: "off", spellcheck: false } as const;
