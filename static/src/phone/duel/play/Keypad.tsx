import { Covered } from "../../../shared/forms/Covered";
import { t } from "../../../shared/text/catalogue";
import type { Sender } from "../../../shared/wire/hooks";
import type { Duel } from "../../../shared/wire/types";
import { Letters } from "../../solving/Letters";
import "./play.css";

/** The letters to choose from or to give. Those to give are a secret, so they start covered. */
export function Keypad({ duel, rival, sender }: { duel: Duel; rival: string; sender: Sender }) {
  const type = duel.pending === "give" ? "give" : "choose";
  const keys = <Letters command={{ type, duel: duel.id, step: duel.step ?? 0 }} sender={sender} />;
  return (
    <fieldset class="keypad">
      <legend>{t(`phone.keypad.${duel.pending ?? "give"}`, { name: rival })}</legend>
      {type === "give" ? (
        <Covered label={t("phone.keypad.uncover")} data-opens="give">
          {keys}
        </Covered>
      ) : (
        keys
      )}
    </fieldset>
  );
}
