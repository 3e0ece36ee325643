// Reading dice as they are typed, with no Tab or space needed between them.

/** Whether no further digit could belong to this face: "7" on a d20, but not "1". */
function isWhole(digits: string, faces: number): boolean {
  // Percentile dice are read as two digits, 07 and 00 among them.
  if (faces === 100 && digits.startsWith("0")) return digits.length > 1;
  return digits === "0" ? faces === 10 : Number(digits) * 10 > faces;
}

/**
 * Spreads what was typed or pasted into one die's box over that die and those after it. `sizes` are their numbers
 * of faces. Gives the text for each box that it reaches, and how many of those are finished.
 */
export function spreadFaces(text: string, sizes: readonly number[]): { boxes: string[]; finished: number } {
  const boxes = [""];
  let finished = 0;
  for (const key of text) {
    const last = finished === sizes.length - 1;
    const [held, faces] = [boxes[finished] ?? "", sizes[finished] ?? 0];
    if (!/\d/.test(key)) {
      if (held !== "" && !last) finished++;
      continue;
    }
    // "14" on d10s is a 1 and a 4. On a d20, "25" is more likely a slip, so it stays to be refused.
    if (!last && held !== "" && faces <= 10 && Number(held + key) > faces) finished++;
    const digits = (boxes[finished] ?? "") + key;
    boxes[finished] = digits;
    if (finished < sizes.length - 1 && isWhole(digits, sizes[finished] ?? 0)) finished++;
  }
  return { boxes, finished };
}

/** The total that was meant, when the only thing typed is too big for the first die: "7" on 2d6. */
export function totalInFirstBox(
  [first = "", ...rest]: readonly string[],
  [size = 0]: readonly number[],
): number | undefined {
  return Number(first) > size && !rest.some(Boolean) ? Number(first) : undefined;
}
