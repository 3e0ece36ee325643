// Plain data as block YAML. The YAML library's own writer takes longer over a large army than reading its roster does.

/** Words, or a figure with its unit or dice, that YAML can take for nothing but text. */
const PLAIN = /^(?!(?:true|false|null|yes|no|on|off|y|n)$)(?:[a-z]|\d[\d,.]*(?: [a-z]|d\d))[\w .,'()/+-]*(?<! )$/i;

const scalar = (value: unknown): string =>
  typeof value === "string" && PLAIN.test(value) ? value : JSON.stringify(value);

const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === "object" && value !== null ? Object.entries(value).filter(([, item]) => item !== undefined) : [];

/** A point, or a list of them, stays on one line, as people write it. */
const isPoints = (value: unknown): boolean =>
  Array.isArray(value) && value.every((item) => typeof item === "number" || isPoints(item));

/** Every line but the first is indented, since the first may follow a list's dash. */
function block(value: unknown, indent: string): string {
  const entries = entriesOf(value);
  if (entries.length === 0) return scalar(value);
  if (isPoints(value)) return JSON.stringify(value).replaceAll(",", ", ");
  const deeper = `${indent}  `;
  const lines = entries.map(([key, item]) => {
    if (Array.isArray(value)) return `- ${block(item, deeper)}`;
    return `${scalar(key)}:${entriesOf(item).length > 0 && !isPoints(item) ? `\n${deeper}` : " "}${block(item, deeper)}`;
  });
  return lines.join(`\n${indent}`);
}

export function writeYaml(data: object): string {
  return `${block(data, "")}\n`;
}
