// An order is a word, or a mapping whose key is the word and whose value is what it aims at.
import { type ReactElement, use } from "react";
import { isMapping, type Written } from "../../../core/setup/setup.ts";
import { sameWord } from "../../../core/util/suggest.ts";
import { ChoiceField } from "../../ui/index.ts";
import { type InputProps, type OtherUnit, SurroundingsContext } from "./context.ts";
import { choice, type Field, type OrderEntry } from "./form.ts";
import { firstError } from "./remarks.ts";
import { shown } from "./written.ts";

type Order = OrderEntry["orders"][number];

const NO_ORDER = "none";
const UNREADABLE = "unreadable";

function orderIn({ orders }: OrderEntry, value: unknown): Order | undefined {
  return orders.find(({ kind, aim }) => (isMapping(value) ? aim && kind in value : sameWord(shown(value), [kind])));
}

function targets({ aim }: Order, others: readonly OtherUnit[]): string[] {
  const suits = ({ ally, carries }: OtherUnit): boolean =>
    aim === "carrier" ? ally && carries : ally === (aim === "ally");
  return others.filter(suits).map(({ name }) => name);
}

export function OrderInput({ entry, value, onChange, remarks }: InputProps<OrderEntry>): ReactElement {
  const { others = [], unit } = use(SurroundingsContext);
  const present = orderIn(entry, value);
  const hasCarriers = others.some(({ ally, carries }) => ally && carries);
  const isOfUse = (order: Order): boolean =>
    order.aim ? order.aim === "point" || targets(order, others).length > 0 : order.kind !== "dismount" || hasCarriers;
  const possible = entry.orders.filter((order) => order === present || isOfUse(order));
  const give = (kind: string): void => {
    const order = possible.find((each) => each.kind === kind);
    if (!order?.aim) return onChange(order?.kind);
    const kept = present?.aim === order.aim && isMapping(value) ? value[present.kind] : undefined;
    onChange({ [kind]: kept ?? (order.aim === "point" ? (unit?.at ?? [0, 0]) : targets(order, others)[0]) });
  };
  const unreadable = value !== undefined && !present;
  const aims = present
    ? [present.kind, ...(present.fields ?? []).flatMap((field) => ("key" in field ? field.key : []))]
    : [];
  return (
    <ChoiceField
      label={entry.label}
      error={firstError(remarks.filter(({ path }) => !aims.includes(String(path[0]))))}
      value={unreadable ? UNREADABLE : (present?.kind ?? NO_ORDER)}
      choices={[
        { value: NO_ORDER, label: "Follow doctrine" },
        ...possible.map(({ kind, label }) => ({ value: kind, label })),
        ...(unreadable ? [{ value: UNREADABLE, label: shown(value) }] : []),
      ]}
      onChange={give}
    />
  );
}

/** The fields that say what an order aims at. */
export function aimFields(entry: OrderEntry, value: Written, others: readonly OtherUnit[]): Field[] {
  const order = orderIn(entry, value);
  if (!order) return [];
  if (order.aim === "point") return [{ type: "point", key: order.kind, label: "Destination" }];
  const names = targets(order, others).map((name) => ({ value: name, label: name }));
  const allies = order.aim === "enemy" ? others.filter(({ ally }) => ally) : [];
  names.push(...allies.map(({ name }) => ({ value: name, label: `${name} (an ally)` })));
  const { fields = [] } = order;
  return [
    choice(order.kind, order.aim === "enemy" ? "Target" : order.aim === "ally" ? "With" : "Carrier", names, {
      span: fields.length > 0 ? 6 : 12,
    }),
    ...fields,
  ];
}
