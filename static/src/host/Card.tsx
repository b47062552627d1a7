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
export function Drawer({ name, title, children }: Props & { name: string }) {
  return (
    <details class="card" data-drawer={name}>
      <summary>
        <h2>{title}</h2>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
