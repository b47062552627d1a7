import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "../controls";

/** Shows a button in place of a secret, and the secret once the button is tapped. */
export function Covered({ label, children, ...marks }: ButtonProps & { label: string }) {
  const [covered, setCovered] = useState(true);
  if (!covered) return <>{children}</>;
  return (
    <Button look="primary" {...marks} onClick={() => setCovered(false)} icon="eye">
      {label}
    </Button>
  );
}
