import type { ComponentChildren } from "preact";
import { Button } from "../../shared/controls/Button";
import { Icon } from "../../shared/controls/Icon";

interface Props {
  ticked: boolean;
  toggle: (ticked: boolean) => void;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A checkbox as large as its label, and guarded like any other button. */
export function Tick({ ticked, toggle, disabled, children }: Props) {
  return (
    <Button
      class="tick"
      role="checkbox"
      aria-checked={ticked}
      disabled={disabled}
      onClick={() => toggle(!ticked)}
    >
      <span class={disabled ? "tick-box barred" : "tick-box"}>
        {ticked && <Icon name="check" />}
      </span>
      <span>{children}</span>
    </Button>
  );
}
