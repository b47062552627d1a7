import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  children: ComponentChildren;
}

export function Card({ title, children }: Props) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** For what a host needs once in an evening, if at all. */
export function Drawer({ title, children }: Props) {
  return (
    <details class="card">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
