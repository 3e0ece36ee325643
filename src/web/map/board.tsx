import type { ReactNode } from "react";
import type { BoardProps } from "./board-types.ts";

export function Board({ field, units, onSelect, children }: BoardProps): ReactNode {
  const size = Math.max(field.width, field.height) / 30;
  return (
    <div style={{ position: "relative", height: "100%" }}>
      <svg viewBox={`${field.left} ${field.top} ${field.width} ${field.height}`} width="100%" height="100%">
        {units.map(({ id, side, x, y }) => (
          <rect
            key={id}
            x={x}
            y={y}
            width={size}
            height={size}
            fill={`var(--side-${side})`}
            onClick={() => onSelect?.([id])}
          />
        ))}
      </svg>
      {children}
    </div>
  );
}
