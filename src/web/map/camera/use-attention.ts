import { useEffect, useEffectEvent, useState } from "react";
import type { BoardUnit } from "../board-types.ts";
import { condition } from "../counters/counter.tsx";
import { toMetres } from "./lens.ts";
import type { Scene, Tool } from "../tools/tool.ts";

interface Attention {
  readonly focused: number | null;
  readonly setFocused: (unit: number | null) => void;
  readonly setPointed: (unit: number | null) => void;
  readonly tag: Tool["readout"];
}

/** Names in full the counter that is pointed at or focused, and keeps in view the one that matters. */
export function useAttention(scene: Scene): Attention {
  const { byId, camera, selected, acting, onHover } = scene;
  const [pointed, setPointed] = useState<number | null>(null);
  const [focused, setFocused] = useState<number | null>(null);
  const noticed = byId.get(focused ?? pointed ?? -1);
  const onlySelected = selected?.length === 1 ? selected[0] : undefined;
  const onNotice = useEffectEvent((id: number | null) => onHover?.(id));
  const reveal = useEffectEvent((id: number | null | undefined) => {
    const unit = byId.get(id ?? -1);
    if (unit) camera.reveal([unit.x, unit.y]);
  });
  useEffect(() => onNotice(noticed?.id ?? null), [noticed?.id]);
  useEffect(() => reveal(acting), [acting]);
  useEffect(() => reveal(focused), [focused]);
  useEffect(() => reveal(onlySelected), [onlySelected]);
  return { focused, setFocused, setPointed, tag: noticed && nameTag(noticed, scene) };
}

function nameTag(unit: BoardUnit, { layout, drawing, measures }: Scene): Tool["readout"] {
  const spot = layout.spots.find(({ units }) => units.includes(unit));
  const others = (spot?.units.length ?? 1) - 1;
  const lines = [others > 0 ? `${unit.name} and ${others} more` : unit.name, condition(unit, measures).join(", ")];
  return spot && { at: toMetres(drawing.lens, spot.at), text: lines.join("\n").trim() };
}
