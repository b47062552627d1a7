import { useState } from "preact/hooks";
import { Button } from "../shared/controls/Button";
import { Icon } from "../shared/controls/Icon";
import { t } from "../shared/text/catalogue";
import { type Sender, useView } from "../shared/wire/hooks";
import type { CommandOf, Duel } from "../shared/wire/types";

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

interface LettersProps {
  /** The command that each key sends, but for its letter. */
  command:
    | Omit<CommandOf<"choose" | "give">, "letter">
    | Omit<CommandOf<"circle_choose">, "letter">;
  sender: Sender;
}

export function Letters({ command, sender }: LettersProps) {
  return (
    <div class="keys">
      {Array.from(useView().me.letters, (letter) => (
        <Button
          key={letter}
          class="key"
          meaning={command}
          data-action={command.type}
          data-letter={letter}
          disabled={sender.busy}
          onClick={() => sender.send({ ...command, letter })}
        >
          {letter}
        </Button>
      ))}
    </div>
  );
}
