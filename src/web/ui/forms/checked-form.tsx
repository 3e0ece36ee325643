import type { FormEvent, ReactElement, ReactNode } from "react";
import { isSendable, useOneAtATime } from "./sending.ts";

interface CheckedFormProps {
  readonly className?: string;
  /** Not called while a field shows an error, nor while the promise that it last returned is unsettled. */
  readonly onSubmit?: () => unknown;
  readonly children: ReactNode;
}

/** Every form in the app. It sends only what it shows, and only once. */
export function CheckedForm({ className, onSubmit, children }: CheckedFormProps): ReactElement {
  const [run, busy] = useOneAtATime();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    // React carries events out of a portal, to the form of a dialog beneath.
    event.stopPropagation();
    if (onSubmit && isSendable(event.currentTarget)) run(onSubmit);
  };
  return (
    <form className={className} noValidate data-sending={busy || undefined} onSubmit={submit}>
      {children}
    </form>
  );
}
