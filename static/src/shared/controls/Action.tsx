import type { ComponentChildren } from "preact";
import { type Sender, useCan, useSender } from "../wire/hooks";
import type { Command, CommandType } from "../wire/types";
import { Button } from "./Button";
import { Problem } from "./Problem";

interface Props {
  command: Command;
  children: ComponentChildren;
  look?: string;
  /** For controls that are busy together, and show their refusal in one place. */
  sender?: Sender;
  pressed?: boolean;
  label?: string;
  /** The command that this one leads to, if it is only a step on the way. */
  opens?: CommandType;
  /** Whether the screen has another, main control for this command, which `data-action` marks. */
  shortcut?: boolean;
  /** What a refusal of it would be about. */
  field?: string;
  done?: () => void;
}

/** A button that sends a command. It is there only while the view lists that command. */
export function Action(props: Props) {
  const {
    command,
    children,
    look = "",
    sender,
    pressed,
    label,
    opens,
    shortcut,
    field,
    done,
  } = props;
  const own = useSender();
  const { send, busy } = sender ?? own;
  if (!useCan()(command.type)) return null;
  return (
    <>
      <Button
        class={`button ${look}`}
        meaning={command}
        data-action={shortcut ? undefined : command.type}
        data-opens={opens}
        aria-pressed={pressed}
        aria-label={label}
        disabled={busy}
        onClick={async () => (await send(command)) && done?.()}
      >
        {children}
      </Button>
      <Problem refusal={own.refusal} field={field} />
    </>
  );
}
