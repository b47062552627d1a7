import type { ButtonHTMLAttributes } from "preact";
import { useRef } from "preact/hooks";
import { useGuard } from "./guard";
import type { IconName } from "./Icon";
import { Icon } from "./Icon";
import "./controls.css";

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

interface IconProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName;
  label: string;
}

/** A round button with an icon. It has no guard, so use it only where a stray tap is harmless. */
export function IconButton({ icon, label, ...rest }: IconProps) {
  return (
    <button type="button" class="round" aria-label={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
