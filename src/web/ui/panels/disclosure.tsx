import { type ReactElement, type ReactNode, useState } from "react";
import { Icon } from "../theme/icon.tsx";
import "./disclosure.css";

interface DisclosureProps {
  readonly title: ReactNode;
  /** Soft text at the right: a count, or what is chosen inside. */
  readonly aside?: ReactNode;
  readonly defaultOpen?: boolean;
  /** Mounted only while open. */
  readonly children: ReactNode;
}

export function Disclosure({ title, aside, defaultOpen = false, children }: DisclosureProps): ReactElement {
  const [open, setOpen] = useState(defaultOpen);
  return (
    <div className="disclosure">
      <button type="button" className="disclosure-head" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="forward" />
        <span className="grow">{title}</span>
        {aside !== undefined && <span className="disclosure-aside">{aside}</span>}
      </button>
      {open && <div className="disclosure-body">{children}</div>}
    </div>
  );
}
