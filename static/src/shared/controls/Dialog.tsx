import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBack } from "../browser/back";
import { t } from "../text/catalogue";
import { useCan } from "../wire/hooks";
import type { Command } from "../wire/types";
import { Action } from "./Action";
import { Button } from "./Button";
import { Icon } from "./Icon";

interface Props {
  title: string;
  close: () => void;
  look?: string;
  children: ComponentChildren;
}

/** A card over the page that holds the focus until it closes. Safari 14 has no `<dialog>`. */
export function Dialog({ title, close, look = "", children }: Props) {
  const card = useRef<HTMLDivElement>(null);
  useBack(close);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    card.current?.focus();
    return () => opener?.focus();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === "Escape") close();
    if (event.key !== "Tab" || !card.current) return;
    const stops = card.current.querySelectorAll<HTMLElement>(
      "a, button:enabled, input, textarea, select, summary",
    );
    const [first, last] = [stops[0], stops[stops.length - 1]];
    const edges = event.shiftKey ? [first, card.current] : [last];
    if (edges.includes(document.activeElement as HTMLElement)) {
      event.preventDefault();
      (event.shiftKey ? last : first)?.focus();
    }
  }

  return (
    <div class="backdrop">
      <div
        class={`dialog ${look}`}
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabIndex={-1}
        ref={card}
        onKeyDown={onKeyDown}
      >
        <div class="dialog-head">
          <h2>{title}</h2>
          <button type="button" class="round" aria-label={t("close")} onClick={close}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </div>
  );
}

interface ConfirmProps {
  command: Command;
  label: string;
  warning: string;
  look?: string;
  done?: () => void;
}

/** A button for what cannot be undone: it asks first. */
export function Confirm(props: ConfirmProps) {
  // A question that no longer applies is forgotten, and never comes back by itself.
  return useCan()(props.command.type) ? (
    <Question key={JSON.stringify(props.command)} {...props} />
  ) : null;
}

function Question({ command, label, warning, look = "quiet", done }: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button class={`button ${look}`} data-opens={command.type} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Dialog title={label} close={close}>
          <div class="stack">
            <p>{warning}</p>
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
          </div>
        </Dialog>
      )}
    </>
  );
}
