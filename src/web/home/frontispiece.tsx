import type { ReactElement } from "react";
import { sideColour } from "../ui/index.ts";

const HILL = "M-100 0C-104-42-52-66-4-58S72-70 98-28 84 46 30 52-96 50-100 0Z";
const HILLS = [
  [560, 70, -12, 6],
  [130, 250, 18, 4],
] as const;
const RIVER = "M330-10C300 50 392 90 362 150S290 230 338 310";

/** Side, x, y, and the stroke that marks foot or horse. */
const [FOOT, HORSE] = ["M-9-9l18 18m0-18l-18 18", "M-9 9l18-18"];
const COUNTERS = [
  [0, 205, 70, HORSE],
  [0, 222, 138, FOOT],
  [0, 190, 196, FOOT],
  [1, 470, 112, FOOT],
  [1, 540, 66, FOOT],
  [1, 505, 208, HORSE],
] as const;

/** A corner of a staff map, for the head of the page. */
export function Frontispiece(): ReactElement {
  return (
    <svg
      className="frontispiece"
      viewBox="0 0 720 280"
      preserveAspectRatio="xMidYMid slice"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      {HILLS.flatMap(([x, y, turn, contours]) =>
        Array.from({ length: contours }, (_, ring) => (
          <path
            key={`${x} ${ring}`}
            d={HILL}
            transform={`translate(${x} ${y}) rotate(${turn + ring * 5}) scale(${0.45 + ring * 0.3})`}
            stroke="var(--rule-strong)"
            opacity="0.4"
            vectorEffect="non-scaling-stroke"
          />
        )),
      )}
      <path d={RIVER} stroke="var(--side-7)" strokeWidth="20" opacity="0.16" />
      <path d={RIVER} stroke="var(--side-7)" strokeDasharray="14 9" opacity="0.5" />
      <path
        d="M0 120C140 170 260 160 360 152S600 190 720 168"
        stroke="var(--rule-strong)"
        strokeWidth="2"
        strokeDasharray="1 6"
      />
      <g strokeWidth="3">
        <path
          d="M232 62C300 24 390 34 446 86m-13-3l13 3-2-13M250 141C300 148 360 146 436 122m-13-4l13 4-8 11"
          stroke={sideColour(0)}
        />
        <path d="M478 214C440 226 410 222 378 206m6 12l-6-12 13-3" stroke={sideColour(1)} />
      </g>
      {COUNTERS.map(([side, x, y, mark]) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <rect x="-16" y="-14" width="34" height="34" rx="3" fill="#000" opacity="0.18" />
          <rect x="-17" y="-17" width="34" height="34" rx="3" fill={sideColour(side)} />
          <path d={mark} stroke="var(--on-side)" strokeWidth="2" />
        </g>
      ))}
    </svg>
  );
}
