/** The controls that draw a tile and that pick a letter, in a duel or a circle. */
import { Action, Button } from "../../shared/controls";
import { Bowl } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import { type Command, type CommandWithout, type Sender, useView } from "../../shared/wire";
import "./solving.css";
import "../writing/keys.css";

interface DrawProps {
  command: Command;
  tiles: number;
  sender: Sender;
}

export function DrawButton({ command, tiles, sender }: DrawProps) {
  return (
    <Action command={command} look="primary draw" sender={sender}>
      <span class="counted" data-count={tiles}>
        <Bowl tiles={tiles} />
      </span>
      {t("phone.play.draw")}
    </Action>
  );
}

interface LettersProps {
  /** The command that each key sends, but for its letter. */
  command: CommandWithout<"choose" | "give" | "circle_choose", "letter">;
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
