/** One thing wrong with a user's input, or one thing worth a warning. */
export interface Problem {
  readonly message: string;
  /** Where it lies in the scenario, as keys and list positions. */
  readonly path?: readonly (string | number)[];
  readonly file?: string;
  readonly line?: number;
}

/** The user's input is at fault, not the program: show the message, never a stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: readonly Problem[];

  constructor(problems: string | readonly Problem[]) {
    const list = typeof problems === "string" ? [{ message: problems }] : problems;
    super(list.map(describeProblem).join("\n"));
    this.problems = list;
  }
}

export function describeProblem({ file, line, message }: Problem): string {
  if (file === undefined) return line === undefined ? message : `line ${line}: ${message}`;
  return line === undefined ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}

/** The item at a position that the caller knows to be filled. */
export function itemAt<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at position ${index} of ${items.length}`);
  return item;
}
