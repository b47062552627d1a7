import type { ButtonHTMLAttributes } from "preact";
import { useRef } from "preact/hooks";
import { useGuard } from "./guard";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Anything that tells this button from another that may be drawn in its place. */
  meaning?: unknown;
}

/** A button that takes no tap meant for whatever was in its place a moment ago. */
export function Button({ meaning, disabled, ...rest }: Props) {
  const control = useRef<HTMLButtonElement>(null);
  const held = useGuard(control, JSON.stringify(meaning ?? null));
  return (
    <button
      type="button"
      {...rest}
      ref={control}
      disabled={disabled || held}
      data-held={held && !disabled ? "" : undefined}
    />
  );
}
