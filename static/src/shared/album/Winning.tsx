import type { Award } from "../wire";

/** The phrases that won an award. If it is shared, each has its author's name. */
export function Winning({ of: { phrases } }: { of: Award }) {
  return phrases.map(({ id, text, name }) => (
    <span key={id} class="winning">
      <q dir="auto">{text}</q> {phrases.length > 1 && <bdi class="soft">{name}</bdi>}
    </span>
  ));
}
