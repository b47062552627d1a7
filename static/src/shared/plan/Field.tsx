import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  name: string;
  label: string;
  value: string | number | null;
  change: (typed: string) => void;
  /** With any, it is a text area. */
  rows?: number;
  list?: string;
  numeric?: boolean;
  /** What stands under it: a hint, or a refusal. */
  children?: ComponentChildren;
}

/** A field of the plan. It follows what is saved, but is never touched while someone is in it. */
export function Field({ name, label, value, change, rows, list, numeric, children }: Props) {
  const ref = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (ref.current && ref.current !== document.activeElement) ref.current.value = `${value ?? ""}`;
  });
  const field = {
    ref,
    class: "field",
    "data-field": name,
    dir: "auto",
    autocomplete: "off",
    onInput: () => change(ref.current?.value ?? ""),
  } as const;
  return (
    <div class="plan-field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other. */}
      <label>
        <span>{label}</span>
        {rows ? (
          <textarea {...field} rows={rows} />
        ) : (
          <input {...field} list={list} inputMode={numeric ? "numeric" : undefined} />
        )}
      </label>
      {children}
    </div>
  );
}
