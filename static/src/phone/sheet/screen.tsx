import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../shared/text/catalogue";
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
