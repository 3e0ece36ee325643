import { type ReactElement, type ReactNode, useRef } from "react";
import { Button, type ButtonLook } from "./button.tsx";

interface FileButtonProps extends ButtonLook {
  /** What the file is, for a screen reader. */
  readonly name: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: [File, ...File[]]) => void;
  readonly children: ReactNode;
}

/** Offers every file, and leaves refusing to the reader: given `accept`, iOS greys out endings that it does not know. */
export function FileButton({ name, multiple, onFiles, ...button }: FileButtonProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        aria-label={name}
        multiple={multiple}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          if (first) onFiles([first, ...others]);
          // So that the same file may be chosen again once it is mended.
          target.value = "";
        }}
      />
    </>
  );
}
