import { t } from "../text/catalogue";
import { type Side, useView } from "../wire";
import "./pieces.css";

/** The alphabet, with the letters that a side has found filled in and its misses struck out. */
export function Tried({ side }: { side: Pick<Side, "tried" | "missed"> }) {
  const alphabet = Array.from(useView().party.alphabet);
  const lookOf = (letter: string): string =>
    side.missed.includes(letter) ? "missed" : side.tried.includes(letter) ? "found" : "";
  const spoken = (look: string): string =>
    alphabet.filter((letter) => lookOf(letter) === look).join(", ") || t("tried.none");
  return (
    <div
      class="tried"
      role="img"
      aria-label={t("tried.spoken", { found: spoken("found"), missed: spoken("missed") })}
    >
      {alphabet.map((letter) => (
        <span key={letter} class={lookOf(letter)}>
          {letter}
        </span>
      ))}
    </div>
  );
}
