import { hasText, t, type Values } from "../text/catalogue";
import type { Answer } from "../wire";
import "./controls.css";

/** The sentence for a refusal: the one for its cause or its field if there is one. */
function inWords(refusal: Answer, field = ""): string {
  const general = `error.${refusal.error}`;
  const key = [`${general}.${refusal.cause}`, `${general}.${field}`, general].find(hasText);
  const values = { ...refusal, character: visible(refusal.character ?? "") };
  return t(key ?? "error.internal", values as unknown as Values);
}

/** The character, or its code if it shows nothing. An emoji may have unseen parts after its first. */
function visible(character: string): string {
  if (!/^[\p{C}\p{M}]/u.test(character)) return character;
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

export function Problem({ refusal, field }: { refusal: Answer | null; field?: string }) {
  return refusal ? (
    <p class="problem" role="alert">
      {inWords(refusal, field)}
    </p>
  ) : null;
}
