import type { ComponentChildren } from "preact";
import { Button } from "../controls";
import { type CommandType, useCan } from "../wire";

interface Props {
  action: CommandType;
  busy: boolean;
  /** What to say while the view does not list that command. */
  whyNot: string;
  children: ComponentChildren;
}

/** Submits a form that starts something. Unlike an `Action`, it stays while it is not allowed. */
export function Start({ action, busy, whyNot, children }: Props) {
  const allowed = useCan()(action);
  return (
    <>
      {!allowed && <p class="notice plain">{whyNot}</p>}
      <Button type="submit" look="primary" data-action={action} disabled={busy || !allowed}>
        {children}
      </Button>
    </>
  );
}
