import type { ComponentChildren } from "preact";
import { Button, Icon } from "../controls";
import "./tick.css";

interface Props {
  ticked: boolean;
  toggle: (ticked: boolean) => void;
  disabled?: boolean;
  /** The field of a command that it sets. */
  name?: string;
  children: ComponentChildren;
}

/** A checkbox as large as its label, and guarded like any other button. */
export function Tick({ ticked, toggle, disabled, name, children }: Props) {
  return (
    <Button
      class="row tick"
      role="checkbox"
      data-field={name}
      aria-checked={ticked}
      disabled={disabled}
      onClick={() => toggle(!ticked)}
    >
      <span class={disabled ? "row tick-box barred" : "row tick-box"}>
        {ticked && <Icon name="check" />}
      </span>
      <span>{children}</span>
    </Button>
  );
}
