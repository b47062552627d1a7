import { t } from "../../../shared/text/catalogue";
import { useView } from "../../../shared/wire/hooks";
import type { InDuel } from "../props";
import "./play.css";

/** The margin of the sheet: letters that came by a special tile, and wrong guesses. */
export function Notes({ duel, side }: InDuel) {
  const { received, chosen } = duel.sides[side];
  const { guesses } = useView().me;
  const notes = [
    [t("phone.play.received"), Array.from(received).join(" ")],
    [t("phone.play.chosen"), Array.from(chosen).join(" ")],
  ].filter(([, letters]) => letters);
  return (
    <>
      {notes.length > 0 && (
        <p class="notes">
          {notes.map(([label, letters]) => (
            <span key={label}>
              <span class="eyebrow">{label}</span> <b>{letters}</b>
            </span>
          ))}
        </p>
      )}
      {guesses.length > 0 && (
        <div>
          <h3 class="eyebrow">{t("phone.play.wrong_guesses")}</h3>
          {guesses.map((guess, index) => (
            <p key={index}>
              <s>{guess}</s>
            </p>
          ))}
        </div>
      )}
    </>
  );
}
