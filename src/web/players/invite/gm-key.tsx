import { type ReactElement, useState } from "react";
import { gmKey } from "../../api/gm-key.ts";
import { asApiError } from "../../api/request.ts";
import { renewGmKey } from "../../api/seats.ts";
import { Button, Disclosure, Notice } from "../../ui/index.ts";
import { Invitation } from "./invitation.tsx";

/** The GM's own link, for a tablet. It stays folded away, since players may be scanning codes from this screen. */
export function GmKey({ origin }: { origin: string }): ReactElement {
  const [key, setKey] = useState(gmKey);
  const [error, setError] = useState<string>();
  const renew = (): void => void renewGmKey().then(setKey, (thrown: unknown) => setError(asApiError(thrown).message));
  return (
    <div className="stack">
      <p>
        Your own link opens everything: every battle, every secret and every control. Use it to run the table from a
        tablet, and show it to nobody.
      </p>
      <Disclosure title="Show my link">
        <Invitation
          name="the GM"
          link={`${origin}/#key=${key}`}
          scannable
          heading={<p className="soft small">Revoking it shuts out every browser but this one.</p>}
        >
          <Button size="small" onClick={renew}>
            Revoke link
          </Button>
        </Invitation>
      </Disclosure>
      {error && <Notice tone="error">{error}</Notice>}
    </div>
  );
}
