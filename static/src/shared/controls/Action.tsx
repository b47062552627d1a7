import type { ComponentChildren } from "preact";
import { type Sender, useCan, useSender } from "../wire/hooks";
import type { Command, CommandType } from "../wire/types";
import { Button } from "./Button";
import { Problem } from "./Problem";

interface Props {
  command: Command;
  children: ComponentChildren;
  look?: string;
  /** A sender that several controls share, to be busy together and show one refusal. */
  sender?: Sender;
  pressed?: boolean;
  label?: string;
  /** The command that this one leads to, if it is only a step on the way. */
  opens?: CommandType;
  /** Whether the screen has another, main control for this command, which `data-action` marks. */
  shortcut?: boolean;
  /** The field whose wording of a refusal to use. */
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
