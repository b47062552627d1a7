import type { ComponentChildren } from "preact";
import { type Key, t, type Values } from "../text/catalogue";
import { type Command, useCan } from "../wire";
import { Action } from "./Action";
import { Button } from "./Button";
import { DialogButton } from "./Dialog";

/** The keys of the catalogue that have a warning beside them, as `KEY.warning`. */
type Warned<Each = Key> = Each extends `${infer Name}.warning` ? Name & Key : never;

/** `text` is the key of the label. Without a `warning`, the dialog says `text`'s own. */
type Wording = { text: Warned; warning?: undefined } | { text: Key; warning: Key };

type Props = Wording & {
  command: Command;
  /** What the warning mentions. */
  values?: Values;
  look?: string;
  done?: () => void;
  /** Anything else to settle first. */
  children?: ComponentChildren;
};

/** A button for what cannot be undone: it asks first. */
export function Confirm(props: Props) {
  const { command, text, values, look = "quiet", done, children } = props;
  const warning = props.warning === undefined ? (`${props.text}.warning` as const) : props.warning;
  // A question that no longer applies is forgotten, and never comes back by itself.
  if (!useCan()(command.type)) return null;
  return (
    <DialogButton
      key={JSON.stringify(command)}
      label={t(text)}
      look={look}
      data-opens={command.type}
    >
      {(close) => (
        <>
          <p>{t(warning, values)}</p>
          {children}
          <Action
            command={command}
            look="primary"
            done={() => {
              close();
              done?.();
            }}
          >
            {t(text)}
          </Action>
          <Button onClick={close}>{t("never_mind")}</Button>
        </>
      )}
    </DialogButton>
  );
}
