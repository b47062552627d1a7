import type { ComponentChildren } from "preact";
import { t } from "../text/catalogue";
import { useCan } from "../wire/hooks";
import type { Command } from "../wire/types";
import { Action } from "./Action";
import { Button } from "./Button";
import { DialogButton } from "./Dialog";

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
export function Confirm({ command, label, warning, look = "quiet", done, children }: Props) {
  // A question that no longer applies is forgotten, and never comes back by itself.
  if (!useCan()(command.type)) return null;
  return (
    <DialogButton key={JSON.stringify(command)} label={label} look={look} data-opens={command.type}>
      {(close) => (
        <>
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
          <Button onClick={close}>{t("never_mind")}</Button>
        </>
      )}
    </DialogButton>
  );
}
