import type { ReactElement } from "react";
import type { BattleWhereabouts, CampaignCommand, CampaignView, FileSummary } from "../../host/protocol.ts";
import { hrefOf } from "../routes.ts";
import { Button, Notice } from "../ui/index.ts";

const LOST = {
  binned: "Its file is in the bin. The campaign has kept all that it needs of it.",
  missing: "Its file is not in the folder. The campaign has kept all that it needs of it.",
};

interface BattlesProps {
  readonly view: CampaignView;
  readonly whereabouts: readonly BattleWhereabouts[] | undefined;
  /** The folder's battles under these rules. */
  readonly files: readonly FileSummary[];
  readonly act: (command: CampaignCommand) => void;
}

export function Battles({ view: { battles, roll }, whereabouts, files, act }: BattlesProps): ReactElement {
  const awaited = files.filter(
    ({ title, mark }) =>
      roll.units.some(({ away }) => away === title) && !battles.some((battle) => battle.mark === mark),
  );
  return (
    <section className="stack" aria-label="Battles">
      <h2>Battles</h2>
      <ol className="stack campaign-battles">
        {battles.map(({ title, outcome, mark }, index) => {
          const { status, file } = whereabouts?.[index] ?? {};
          return (
            <li key={mark}>
              {file && (status === "here" || status === "changed") ? (
                <a href={hrefOf("battle", file)}>{title}</a>
              ) : (
                <b>{title}</b>
              )}{" "}
              <span className="soft">{outcome}</span>
              {(status === "binned" || status === "missing") && <Notice>{LOST[status]}</Notice>}
              {status === "changed" && file && (
                <Notice
                  tone="warning"
                  action={
                    <Button size="small" onClick={() => act({ kind: "battle", file })}>
                      Carry the change forward
                    </Button>
                  }
                >
                  This battle has changed since it was entered.
                </Notice>
              )}
            </li>
          );
        })}
      </ol>
      {awaited.map(({ name, title, progress }) => (
        <Notice
          key={name}
          action={
            <Button size="small" onClick={() => act({ kind: "battle", file: name })}>
              Enter it
            </Button>
          }
        >
          <a href={hrefOf("battle", name)}>{title}</a> is not in the books yet: {progress}
        </Notice>
      ))}
    </section>
  );
}
