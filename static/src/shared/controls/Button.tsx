import type { ButtonHTMLAttributes } from "preact";
import { useRef } from "preact/hooks";
import { useGuard } from "./guard";
import type { IconName } from "./Icon";
import { Icon } from "./Icon";
import "./controls.css";

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "command"> {
  /** Classes besides `button`, such as "primary" or "quiet". A `class` replaces them all. */
  look?: string;
  icon?: IconName;
  /** Anything that tells this button from another that may be drawn in its place. */
  meaning?: unknown;
}

/** A button that takes no tap meant for whatever was in its place a moment ago. */
export function Button({ look = "", icon, meaning, disabled, children, ...rest }: ButtonProps) {
  const control = useRef<HTMLButtonElement>(null);
  const held = useGuard(control, JSON.stringify(meaning ?? null));
  return (
    <button
      type="button"
      class={`button ${look}`}
      {...rest}
      ref={control}
      disabled={disabled || held}
      data-held={held && !disabled ? "" : undefined}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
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
