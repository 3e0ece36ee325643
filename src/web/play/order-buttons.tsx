import type { ReactElement } from "react";
import type { Option } from "../../core/descriptions.ts";
import { Button, Menu } from "../ui/index.ts";
import { byLabel, isWhole } from "./plans.ts";
import { useTable } from "./table.ts";
import { useOrders } from "./use-orders.ts";

interface OrderButtonsProps {
  readonly unit: number;
  readonly character?: number;
  /** Any more go in a menu. */
  readonly most?: number;
}

/** About two rows of buttons. */
const MOST_LETTERS = 56;

const wording = (label: string, group: readonly Option[]): string => (group.every(isWhole) ? label : `${label}…`);

/** Everything that the rules let a unit or a character do now. */
export function OrderButtons({ unit, character, most = Infinity }: OrderButtonsProps): ReactElement | null {
  const { locked } = useTable();
  const { options, begin } = useOrders(unit, character);
  // Moving is the commonest order after attacking, which has the map.
  const groups = [...byLabel(options)];
  const move = groups.findIndex(([, [first]]) => first?.aim === "point" && first.command.kind === "move");
  if (move > 0) groups.unshift(...groups.splice(move, 1));
  if (groups.length === 0) return null;
  let letters = 0;
  const shown =
    most === Infinity
      ? groups
      : groups.filter(([label], index) => index < most && (letters += label.length) <= MOST_LETTERS);
  const rest = groups.slice(shown.length);
  return (
    <div className="order-buttons" role="group" aria-label="Orders">
      {shown.map(([label, group]) => (
        <Button key={label} size="small" disabled={locked} onClick={() => begin(group)}>
          {wording(label, group)}
        </Button>
      ))}
      {rest.length > 0 && (
        <Menu
          label="More orders"
          iconOnly
          variant="plain"
          size="small"
          disabled={locked}
          items={rest.map(([label, group]) => ({ label: wording(label, group), onAction: () => begin(group) }))}
        />
      )}
    </div>
  );
}
