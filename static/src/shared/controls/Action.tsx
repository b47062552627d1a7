import { type Command, type Sender, useCan, useSender } from "../wire";
import { Button, type ButtonProps } from "./Button";
import { Problem } from "./Problem";

interface Props extends ButtonProps {
  command: Command;
  /** A sender that several controls share, to be busy together and show one refusal. */
  sender?: Sender;
  pressed?: boolean;
  label?: string;
  /** Whether the screen has another, main control for this command, which `data-action` marks. */
  shortcut?: boolean;
  /** The field whose wording of a refusal to use. */
  field?: string;
  done?: () => void;
}

/** A button that sends a command. It is there only while the view lists that command. */
export function Action(props: Props) {
  const { command, sender, pressed, label, shortcut, field, done, ...rest } = props;
  const own = useSender();
  const { send, busy } = sender ?? own;
  if (!useCan()(command.type)) return null;
  return (
    <>
      <Button
        {...rest}
        meaning={command}
        data-action={shortcut ? undefined : command.type}
        aria-pressed={pressed}
        aria-label={label}
        disabled={busy}
        onClick={async () => (await send(command)) && done?.()}
      />
      <Problem refusal={own.refusal} field={field} />
    </>
  );
}
