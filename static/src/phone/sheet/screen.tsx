import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "../../shared/browser/back";
import { Action, Button, Icon } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { type Command, useLink, useView } from "../../shared/wire";
import "./sheet.css";

/** A screen's title. A new screen starts at its top, for the eye and for a screen reader. */
export function Title({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

export function ThemeLine({ of }: { of: { theme: string | null } }) {
  return (
    <p class="theme-line">
      <span class="eyebrow">{t("theme")}</span> <bdi>{of.theme}</bdi>
    </p>
  );
}

/** Says what is being waited for. */
export function WaitingFor({ children }: { children: ComponentChildren }) {
  return (
    <p class="patience" role="status">
      {children}
    </p>
  );
}

interface BackProps {
  label: string;
  leave: () => void;
  look?: string;
}

/** The button that leaves a screen. While it shows, the browser's Back does the same. */
export function Back({ label, leave, look = "" }: BackProps) {
  useBack(leave);
  return (
    <Button look={look} onClick={leave}>
      {label}
    </Button>
  );
}

/** In a moderated party, tells a guest that the host reads every text. */
export function HostReads() {
  if (!useLink().view?.party.moderated) return null;
  return (
    <p class="small-print">
      <Icon name="eye" /> {t("phone.moderated")}
    </p>
  );
}

/** Gives up one's turn to tell. No story was told, so what was recorded meanwhile is discarded. */
export function Pass({ command }: { command: Command }) {
  const [link, { take }] = [useLink(), useView().me];
  return (
    <Action command={command} done={() => take && link.send({ type: "drop_voice", take })}>
      {t("phone.story.pass")}
    </Action>
  );
}
