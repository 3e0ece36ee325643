import { type ReactElement, useRef } from "react";
import { Menu, MenuItem, Popover } from "react-aria-components";
import { SideMark } from "../../ui/theme/side.tsx";
import { condition } from "./counter.tsx";
import { shifted } from "../camera/lens.ts";
import type { Press, Scene } from "../tools/tool.ts";
import "../../ui/panels/menu.css";

interface Props {
  readonly pile: Press;
  readonly scene: Scene;
  readonly onPick: (unit: number) => void;
  readonly onClose: () => void;
}

/** Which of a pile was meant. Zooming in would not part units that stand on one spot. */
export function PileMenu({ pile, scene: { camera, drawing, measures }, onPick, onClose }: Props): ReactElement {
  const anchor = useRef<HTMLSpanElement>(null);
  const [left, top] = shifted(pile.at, [camera.view.left, camera.view.top], -1).map(
    (metres) => metres * drawing.lens.k,
  );
  return (
    <>
      <span ref={anchor} style={{ position: "absolute", left, top }} />
      <Popover
        className="menu-popover"
        triggerRef={anchor}
        isOpen
        onOpenChange={onClose}
        offset={16}
        maxHeight={320}
        aria-label="Pile"
      >
        <Menu className="menu" aria-label="Units in this pile" autoFocus="first" onClose={onClose}>
          {pile.units.map((unit) => (
            <MenuItem key={unit.id} className="menu-item" textValue={unit.name} onAction={() => onPick(unit.id)}>
              <SideMark side={unit.side} />
              <span className="grow">
                {unit.name}
                <small>{condition(unit, measures).join(", ")}</small>
              </span>
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </>
  );
}
