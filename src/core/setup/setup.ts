/** Scenario data as the GM wrote it: checked, but with measures still text and no defaults filled in. */
export interface Written {
  readonly [key: string]: unknown;
}

export const isMapping = (value: unknown): value is Written =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export interface TroopSetup extends Written {
  readonly count: number | string;
}

export interface UnitSetup extends Written {
  readonly name: string;
  readonly troops: readonly TroopSetup[];
}

export interface SideSetup extends Written {
  readonly name: string;
  readonly units: readonly UnitSetup[];
}

export interface ScenarioSetup extends Written {
  readonly title?: string;
  readonly rules: string;
  readonly sides: readonly SideSetup[];
}

/** A scenario less its units and its map picture: the ground, the weather, the rulings and the sides. */
export interface Conditions extends Written {
  readonly sides: readonly Written[];
}

export interface Recruit {
  readonly side: number;
  readonly setup: UnitSetup;
}

export function conditionsOf({ map: _picture, sides, ...rest }: ScenarioSetup): Conditions {
  return { ...rest, sides: sides.map(({ units: _units, ...side }) => side) };
}

/** A copy with one key set, or left out if the value is undefined. A key with a dot is nested: `morale.banner`. */
export function withKey<T extends Written>(written: T, key: string, value: unknown): T {
  const [first = "", ...rest] = key.split(".");
  const inner = rest.length > 0 ? withKey((written[first] ?? {}) as Written, rest.join("."), value) : value;
  const { [first]: _before, ...others } = written;
  return (inner === undefined ? others : { ...written, [first]: inner }) as T;
}
