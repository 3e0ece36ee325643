import type { ComponentProps, ReactElement } from "react";
import { Icon, type IconName } from "./icon.tsx";
import "./button.css";

export interface ButtonLook {
  /** A screen has one `primary` at most. `quiet` has no border. */
  readonly variant?: "primary" | "plain" | "quiet" | "danger";
  readonly size?: "small" | "medium" | "large";
}

export function buttonClass({ variant = "plain", size = "medium" }: ButtonLook, extra = ""): string {
  return `button button-${variant} button-${size} ${extra}`;
}

type ButtonProps = ComponentProps<"button"> & ButtonLook & { readonly icon?: IconName };

export function Button({ variant, size, icon, className, children, ...rest }: ButtonProps): ReactElement {
  return (
    <button type="button" className={buttonClass({ variant, size }, className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type IconButtonProps = Omit<ButtonProps, "children"> & { readonly icon: IconName; readonly label: string };

export function IconButton({ label, className = "", ...rest }: IconButtonProps): ReactElement {
  return <Button variant="quiet" aria-label={label} title={label} className={`button-icon ${className}`} {...rest} />;
}

type LinkButtonProps = ComponentProps<"a"> & ButtonLook & { readonly icon?: IconName };

/** A link that looks like a button: another page, or a download. */
export function LinkButton({ variant, size, icon, className, children, ...rest }: LinkButtonProps): ReactElement {
  return (
    <a className={buttonClass({ variant, size }, className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
