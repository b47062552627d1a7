import type { ButtonHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { Icon } from "../../shared/controls/Icon";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  label: string;
}

/** Shows a button in place of a secret, and the secret once the button is tapped. */
export function Covered({ label, children, ...marks }: Props) {
  const [covered, setCovered] = useState(true);
  if (!covered) return <>{children}</>;
  return (
    <Button class="button primary" {...marks} onClick={() => setCovered(false)}>
      <Icon name="eye" />
      {label}
    </Button>
  );
}
