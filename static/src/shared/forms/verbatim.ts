/**
 * For a field whose text must stay as typed, and out of the keyboard's suggestions. Spelled in lower
 * case, `autocorrect` would be set as a property, for which any text means "on".
 */
export const VERBATIM = { autocomplete: "off", autoCorrect: "off", spellcheck: false } as const;
