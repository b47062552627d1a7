/** What stands under a board that is being solved. */

import { useState } from "preact/hooks";
import { Action, Button } from "../../../shared/controls";
import { t } from "../../../shared/text/catalogue";
import { other, useNames, useView } from "../../../shared/wire";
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

/** Lets an author accept a rival's near miss. It marks no letter, as the rival may be looking. */
export function NearMiss({ duel, side }: InDuel) {
  const guess = useView().me.near_miss;
  const name = useNames()(duel.sides[other(side)]);
  const [dismissed, setDismissed] = useState<string | null>(null);
  if (!guess || guess === dismissed) return null;
  return (
    <section class="card stack near-miss">
      <p role="status">{t("phone.near_miss", { name })}</p>
      <p class="large">{guess}</p>
      <div class="buttons">
        <Action command={{ type: "concede", duel: duel.id, granted: guess }}>
          {t("phone.near_miss.grant")}
        </Action>
        <Button look="quiet" onClick={() => setDismissed(guess)}>
          {t("phone.near_miss.no")}
        </Button>
      </div>
    </section>
  );
}
