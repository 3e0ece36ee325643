import type { ReactElement } from "react";
import { Menu as AriaMenu, Button, MenuItem, MenuTrigger, Popover, Separator } from "react-aria-components";
import { type ButtonLook, buttonClass } from "../forms/button.tsx";
import { Icon, type IconName } from "../theme/icon.tsx";
import "./menu.css";

export interface MenuAction {
  readonly label: string;
  readonly onAction: () => void;
  readonly icon?: IconName;
  /** A second, softer line. */
  readonly help?: string;
  readonly shortcut?: string;
  /** For one of a set of choices: it is the one in force. */
  readonly checked?: boolean;
  readonly disabled?: boolean;
  readonly danger?: boolean;
}

interface MenuProps extends ButtonLook {
  readonly label: string;
  readonly icon?: IconName;
  /** Shows the icon alone; the label still names the button. */
  readonly iconOnly?: boolean;
  readonly disabled?: boolean;
  /** `false` is skipped, so that an item can follow `&&`. */
  readonly items: readonly (MenuAction | "separator" | false)[];
}

export function Menu({ label, icon, iconOnly, disabled, items, variant, size }: MenuProps): ReactElement {
  const look = { variant: variant ?? (iconOnly ? "quiet" : "plain"), size };
  return (
    <MenuTrigger>
      <Button className={buttonClass(look, iconOnly ? "button-icon" : "")} aria-label={label} isDisabled={disabled}>
        {(icon ?? iconOnly) && <Icon name={icon ?? "more"} />}
        {!iconOnly && <span className="menu-label">{label}</span>}
        {!iconOnly && <Icon name="down" />}
      </Button>
      <Popover className="menu-popover" placement="bottom end" offset={4}>
        <AriaMenu className="menu">
          {items.map((item, index) => {
            if (item === false) return null;
            if (item === "separator") return <Separator key={index} className="menu-separator" />;
            return (
              <MenuItem
                key={index}
                className={item.danger ? "menu-item menu-danger" : "menu-item"}
                textValue={item.label}
                isDisabled={item.disabled}
                onAction={item.onAction}
              >
                {item.icon && <Icon name={item.icon} />}
                {item.checked !== undefined && (
                  <span className="menu-check">{item.checked && <Icon name="check" />}</span>
                )}
                <span className="grow">
                  {item.label}
                  {item.checked && <span className="visually-hidden">, chosen</span>}
                  {item.help && <small>{item.help}</small>}
                </span>
                {item.shortcut && <kbd aria-hidden="true">{item.shortcut}</kbd>}
              </MenuItem>
            );
          })}
        </AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}
