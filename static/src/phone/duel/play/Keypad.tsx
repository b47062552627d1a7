import { useState } from "preact/hooks";
import { Button } from "../../../shared/controls/Button";
import { Icon } from "../../../shared/controls/Icon";
import { t } from "../../../shared/text/catalogue";
import type { Sender } from "../../../shared/wire/hooks";
import type { Duel } from "../../../shared/wire/types";
import { Letters } from "../../solving/Letters";

/** The letters on offer. Those to give are one's own secret, so they start covered. */
export function Keypad({ duel, rival, sender }: { duel: Duel; rival: string; sender: Sender }) {
  const type = duel.pending === "give" ? "give" : "choose";
  const [covered, setCovered] = useState(type === "give");
  return (
    <fieldset class="keypad">
      <legend>{t(`phone.keypad.${duel.pending ?? "give"}`, { name: rival })}</legend>
      {covered ? (
        <Button class="button primary" data-opens="give" onClick={() => setCovered(false)}>
          <Icon name="eye" />
          {t("phone.keypad.uncover")}
        </Button>
      ) : (
        <Letters command={{ type, duel: duel.id, step: duel.step ?? 0 }} sender={sender} />
      )}
    </fieldset>
  );
}
