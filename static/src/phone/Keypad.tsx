import { useState } from "preact/hooks";
import { Icon } from "../shared/controls/Icon";
import { t } from "../shared/text/catalogue";
import { type Sender, useLink, useView } from "../shared/wire/hooks";
import type { Duel } from "../shared/wire/types";

/** The letters on offer. Those to give are one's own secret, so they start covered. */
export function Keypad({ duel, rival, sender }: { duel: Duel; rival: string; sender: Sender }) {
  const { letters } = useView().me;
  const { settling } = useLink();
  const type = duel.pending === "give" ? "give" : "choose";
  const [covered, setCovered] = useState(type === "give");
  return (
    <fieldset class="keypad">
      <legend>{t(`phone.keypad.${duel.pending ?? "give"}`, { name: rival })}</legend>
      {covered ? (
        <button
          type="button"
          class="button primary"
          data-opens="give"
          disabled={settling}
          onClick={() => setCovered(false)}
        >
          <Icon name="eye" />
          {t("phone.keypad.uncover")}
        </button>
      ) : (
        <div class="keys">
          {Array.from(letters, (letter) => (
            <button
              key={letter}
              type="button"
              class="key"
              data-action={type}
              data-letter={letter}
              disabled={sender.busy || settling}
              onClick={() => sender.send({ type, duel: duel.id, step: duel.step ?? 0, letter })}
            >
              {letter}
            </button>
          ))}
        </div>
      )}
    </fieldset>
  );
}
