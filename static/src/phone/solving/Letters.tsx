import { Button } from "../../shared/controls/Button";
import type { CommandWithout } from "../../shared/wire/answer";
import { type Sender, useView } from "../../shared/wire/hooks";
import "../writing/keys.css";

interface Props {
  /** The command that each key sends, but for its letter. */
  command: CommandWithout<"choose" | "give" | "circle_choose", "letter">;
  sender: Sender;
}

export function Letters({ command, sender }: Props) {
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
