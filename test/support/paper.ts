import { getDocument, OPS, Util } from "pdfjs-dist/legacy/build/pdf.mjs";

const MILLIMETRES_TO_A_POINT = 25.4 / 72;

export const AWKWARD_NAMES = [
  "Żółta Chorągiew Świętego Krzyża",
  "Ιερός Λόχος των Θηβών",
  "Лейб-гвардии Преображенский полк",
  "The Most Honourable and Ancient Company of Gentlemen Volunteers of the Upper and Lower Marches, Raised at the Sole Expense of the Dowager Countess, with Their Servants, Dogs and Baggage",
  `Unbroken${"w".repeat(120)}`,
];

const TROOPS = {
  timelords: (index: number) => ({
    leader: { name: "Капитан Ørsted", militaryScience: 14 },
    troops: [
      {
        count: 20 + index * 7,
        speed: 10,
        skill: 11,
        armor: 3,
        weapon: { name: `Arbalète ${index % 4}`, dv: "9I", range: `${40 + (index % 4) * 30} m` },
      },
    ],
    ...(index % 10 === 0 && { characters: [{ name: `Ξενοφῶν ${index}`, armor: 5, skill: 12 }] }),
  }),
  palladium: (index: number) => ({
    troops: [
      {
        count: 5 + index,
        speed: 12,
        attacks: 4,
        hp: 20,
        sdc: 30,
        mdc: 55,
        weapons: [
          {
            name: `Лазер ${index % 4}`,
            damage: "3D6 M.D.",
            range: `${400 + (index % 4) * 400} ft`,
            payload: 12 + index,
            reloads: 2,
          },
        ],
      },
    ],
    ...(index % 10 === 0 && { characters: [{ name: `Ξενοφῶν ${index}` }] }),
  }),
};

/** Two armies, whose first units have these names. */
export function armies(rules: keyof typeof TROOPS, units: number, names = AWKWARD_NAMES) {
  const all = Array.from({ length: units }, (_, index) => ({
    name: names[index] ?? `Company ${index + 1}`,
    ...TROOPS[rules](index),
  }));
  const sides = ["Königreich", "Δημοκρατία"].map((name, side) => ({
    name,
    units: all.filter((_, index) => index % 2 === side),
  }));
  return { title: "Bitwa pod Łęczycą", rules, sides };
}

/** Each page as a PDF reader finds it: its size, its text, and the bounds of every path, all in millimetres. */
export async function readPdf(bytes: Uint8Array) {
  const document = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const { width, height, transform } = page.getViewport({ scale: MILLIMETRES_TO_A_POINT });
    const { fnArray, argsArray } = await page.getOperatorList();
    const [saved, paths] = [[], []];
    let matrix = transform;
    for (const [index, operator] of fnArray.entries()) {
      if (operator === OPS.save) saved.push(matrix);
      if (operator === OPS.restore) matrix = saved.pop();
      if (operator === OPS.transform) matrix = Util.transform(matrix, argsArray[index]);
      if (operator !== OPS.constructPath) continue;
      const [left, top, right, bottom] = Util.getAxialAlignedBoundingBox(argsArray[index][2], matrix);
      paths.push({ left, top, width: right - left, height: bottom - top });
    }
    const words = (await page.getTextContent()).items.map((item) => {
      const [x, y] = Util.transform(transform, item.transform).slice(4);
      return { text: item.str, x, y, width: item.width * MILLIMETRES_TO_A_POINT };
    });
    const text = words
      .map((word) => word.text)
      .join(" ")
      .replaceAll(/\s+/g, " ");
    pages.push({
      width,
      height,
      paths,
      words,
      text,
      pictures: fnArray.filter((operator) => operator === OPS.paintImageXObject).length,
    });
  }
  await document.destroy();
  return pages;
}
