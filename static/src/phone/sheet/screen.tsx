import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../shared/text/catalogue";
import type { Duel, SideIndex } from "../../shared/wire/types";

/** What every screen of a duel is given. */
export interface InDuel {
  duel: Duel;
  side: SideIndex;
}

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

/** The class under which a `.result` waits a beat. The controls wait for nothing. */
export const suspenseIn = ({ last }: Duel): string => (last?.type === "guess" ? "suspense" : "");

/** Says what is being waited for. */
export function Patience({ children }: { children: ComponentChildren }) {
  return (
    <p class="patience" role="status">
      {children}
    </p>
  );
}
