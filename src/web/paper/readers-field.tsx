import type { ReactElement } from "react";
import type { Readers } from "../../print/readers.ts";
import { ChoiceField } from "../ui/index.ts";

interface ReadersFieldProps {
  readonly sides: readonly string[];
  readonly value: Readers;
  readonly onChange: (readers: Readers) => void;
}

export function ReadersField({ sides, value, onChange }: ReadersFieldProps): ReactElement {
  const offers = [
    { label: "The GM", readers: {}, help: "Everything, secrets too." },
    { label: "All the players", readers: { players: true }, help: "Only what the shared screen shows." },
    ...sides.map((side) => ({
      label: `The players of ${side}`,
      readers: { side },
      help: "Only what that side knows.",
    })),
  ];
  const choices = offers.map((offer) => ({ ...offer, value: JSON.stringify(offer.readers) }));
  const chosen = JSON.stringify(value);
  return (
    <ChoiceField
      label="For"
      value={chosen}
      choices={choices}
      help={choices.find((choice) => choice.value === chosen)?.help}
      onChange={(next) => onChange(JSON.parse(next) as Readers)}
    />
  );
}

/** So that the GM's copy is never handed over by mistake. */
export const markFor = ({ players, side }: Readers): string =>
  side === undefined ? (players ? "players-" : "") : `${side}-`;
