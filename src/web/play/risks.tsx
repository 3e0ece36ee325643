import type { ReactElement } from "react";
import type { Risk } from "../../core/descriptions.ts";
import { Bar, Disclosure, Working } from "../ui/index.ts";
import { chanceText } from "./odds-card.tsx";
import "./risks.css";

interface RisksProps {
  /** Whose they are. */
  readonly name: string;
  readonly risks: readonly Risk[];
  readonly disabled?: boolean;
  readonly onChoose: (risk: Risk) => void;
}

/** A character's choices, each with what it risks. */
export function Risks({ name, risks, disabled, onChoose }: RisksProps): ReactElement {
  const chosen = risks.find((risk) => risk.chosen);
  return (
    <div role="group" aria-label={`${name}'s choices`}>
      <p className="risk-head eyebrow">
        <span>Choice</span>
        <span>Risk of death</span>
      </p>
      {risks.map((risk) => (
        <button
          key={risk.label}
          type="button"
          className="risk"
          aria-pressed={risk.chosen}
          disabled={disabled}
          onClick={() => onChoose(risk)}
        >
          <span>{risk.label}</span>
          <Bar share={risk.death} colour="var(--danger)" />
          <strong>{chanceText(risk.death)}</strong>
          <small>
            {risk.chances
              .filter(({ probability }) => probability > 0)
              .map(({ label, probability }) => `${chanceText(probability)} ${label}`)
              .join(" · ")}
          </small>
        </button>
      ))}
      {chosen?.working && (
        <Disclosure title="The arithmetic">
          <Working lines={risks.map(({ label, working }) => `${label}: ${working}`)} />
        </Disclosure>
      )}
    </div>
  );
}
