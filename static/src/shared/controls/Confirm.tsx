import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/catalogue";
import { useCan } from "../wire/hooks";
import type { Command } from "../wire/types";
import { Action } from "./Action";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props {
  command: Command;
  label: string;
  warning: string;
  look?: string;
  done?: () => void;
  /** Anything else to settle first. */
  children?: ComponentChildren;
}

/** A button for what cannot be undone: it asks first. */
export function Confirm(props: Props) {
  // A question that no longer applies is forgotten, and never comes back by itself.
  return useCan()(props.command.type) ? (
    <Question key={JSON.stringify(props.command)} {...props} />
  ) : null;
}

function Question({ command, label, warning, look = "quiet", done, children }: Props) {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button class={`button ${look}`} data-opens={command.type} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Dialog title={label} close={close} stacked>
          <p>{warning}</p>
          {children}
          <Action
            command={command}
            look="primary"
            done={() => {
              close();
              done?.();
            }}
          >
            {label}
          </Action>
          <Button class="button" onClick={close}>
            {t("never_mind")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
