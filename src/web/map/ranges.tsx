import { memo, useMemo } from "react";
import { type Field, onBearing, type Point } from "../../core/geometry.ts";
import { formatDistance, type MeasureSystem } from "../../core/measures.ts";
import type { BoardUnit, Reach, Ring } from "./board-types.ts";
import type { Drawing } from "./camera.ts";
import { lineWithin, loop, ringWithin, toPixels, xy } from "./lens.ts";
import { shortened } from "./lettering.ts";
import { reachable } from "./reach.ts";

interface ReachProps {
  readonly reach: Reach;
  readonly unit: BoardUnit;
  readonly field: Field;
  readonly drawing: Drawing;
}

export const ReachShade = memo(function ReachShade({
  reach: { marches, allowance },
  unit: { x, y },
  field,
  drawing,
}: ReachProps) {
  const fans = useMemo(() => reachable({ marches, allowance }, [x, y], field), [marches, allowance, x, y, field]);
  const d = fans
    .map((fan) =>
      loop(
        ringWithin(
          fan.map((at) => toPixels(drawing.lens, at)),
          drawing.paper,
        ),
      ),
    )
    .join("");
  // The fill is painted over the stroke, which leaves one outline around all the fans.
  return <path className="map-reach" d={d} />;
});

interface RingsProps {
  readonly rings: readonly Ring[];
  readonly units: ReadonlyMap<number, BoardUnit>;
  readonly measures: MeasureSystem;
  readonly drawing: Drawing;
}

/** A smaller ring, in pixels, would be lost under its counter. */
const SMALLEST_RING = 24;

export const Rings = memo(function Rings({ rings, units, measures, drawing: { lens, paper } }: RingsProps) {
  return rings.map(({ unit: id, name, metres }, index) => {
    const unit = units.get(id);
    const radius = unit && metres > 0 ? (metres + unit.width / 2) * lens.k : 0;
    if (!unit || radius < SMALLEST_RING) return null;
    const centre = toPixels(lens, [unit.x, unit.y]);
    const circle = Array.from({ length: 361 }, (_, bearing): Point => onBearing(centre, bearing, radius));
    // Labels take turns around the circle, so that two like ranges can both be read.
    const bearing = [0, 180, 40, 220, 320, 140][index % 6] ?? 0;
    const tilt = bearing > 90 && bearing < 270 ? bearing - 180 : bearing;
    return (
      <g key={index} className="map-ring">
        <path d={lineWithin(circle, paper)} />
        <text
          className="map-label"
          transform={`translate(${xy(onBearing(centre, bearing, radius + 9))}) rotate(${tilt})`}
        >
          {shortened(name)} {formatDistance(metres, measures)}
        </text>
      </g>
    );
  });
});
