import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBack } from "../browser/back";
import { t } from "../text/catalogue";
import { Button, type ButtonProps, IconButton } from "./Button";
import "./controls.css";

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
    // A control that goes away takes the focus with it, and Escape and Tab need it in here.
    const watch = new MutationObserver(() => {
      if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
    });
    watch.observe(card.current as HTMLElement, { childList: true, subtree: true });
    return () => {
      watch.disconnect();
      opener?.focus();
    };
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
        <div class="row dialog-head">
          <h2>{title}</h2>
          <IconButton icon="close" label={t("close")} onClick={close} />
        </div>
        <div class="stack">{children}</div>
      </div>
    </div>
  );
}

interface OpenerProps extends ButtonProps {
  label: string;
  /** The dialog's title, if it is not the button's label. */
  title?: string;
  /** Draws what the dialog holds, given the function that closes it. */
  children(close: () => void): ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function DialogButton({ label, title = label, children, ...button }: OpenerProps) {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} close={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
