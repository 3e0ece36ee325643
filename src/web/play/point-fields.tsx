import { type ReactElement, useState } from "react";
import { onBearing, type Point } from "../../core/geometry.ts";
import { LIMITS } from "../../core/limits.ts";
import { FOOT, type MeasureSystem } from "../../core/measures.ts";
import { ChoiceField, NumberField } from "../ui/index.ts";

const WINDS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"] as const;

export const LENGTH_UNITS = { metric: { mark: "m", metres: 1 }, imperial: { mark: "ft", metres: FOOT } } as const;

interface PointFieldsProps {
  readonly from: Point;
  readonly measures: MeasureSystem;
  readonly onChange: (to: Point | undefined) => void;
}

/** A point on the map with no pointer: so far, in such a direction. */
export function PointFields({ from, measures, onChange }: PointFieldsProps): ReactElement {
  const [way, setWay] = useState<{ far: number | undefined; wind: (typeof WINDS)[number] }>({
    far: undefined,
    wind: "north",
  });
  const { mark, metres } = LENGTH_UNITS[measures];
  const change = (changes: Partial<typeof way>): void => {
    const { far, wind } = { ...way, ...changes };
    setWay({ far, wind });
    onChange(far === undefined ? undefined : onBearing(from, WINDS.indexOf(wind) * 45, far * metres));
  };
  return (
    <div className="point-fields">
      <NumberField
        label={`Distance (${mark})`}
        data-lead
        min={0}
        max={LIMITS.metres}
        value={way.far}
        onChange={(far) => change({ far })}
        onClear={() => change({ far: undefined })}
      />
      <ChoiceField label="Direction" choices={WINDS} value={way.wind} onChange={(wind) => change({ wind })} />
    </div>
  );
}
