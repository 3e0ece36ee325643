import { type ReactElement, useState } from "react";
import type { Reach } from "../../../host/protocol.ts";
import { keepGmKey } from "../../api/gm-key.ts";
import { ownHost } from "../../api/host.ts";
import { asApiError, requestJson } from "../../api/request.ts";
import { useFetched } from "../../api/use-fetched.ts";
import { FlagField, Notice } from "../../ui/index.ts";

/** Opens the table to the local network, and shuts it again. */
export function Joining({ onChange }: { onChange: () => void }): ReactElement | null {
  const { data: reach, reload } = useFetched<Reach>("/network");
  const [error, setError] = useState<string>();
  if (ownHost()) {
    return (
      <Notice>
        This one file can show a second window, but cannot seat phones. For that, get Sandtable’s whole folder from
        where you got this file, and double-click <b>Start Sandtable</b> in it. A backup from the home page takes your
        battles there.
      </Notice>
    );
  }
  if (!reach?.changeable) return null;
  const change = async (lan: boolean): Promise<void> => {
    keepGmKey((await requestJson<{ key: string }>("/network", { method: "PUT", body: { lan } })).key);
    reload();
    onChange();
  };
  return (
    <FlagField
      label="Let players join"
      help={
        reach.lan
          ? "Phones on this network can follow the links below."
          : "Until you do, these links work only on this computer."
      }
      error={error}
      value={reach.lan}
      onChange={(lan) =>
        void change(lan).then(
          () => setError(undefined),
          (refusal: unknown) => setError(asApiError(refusal).message),
        )
      }
    />
  );
}
