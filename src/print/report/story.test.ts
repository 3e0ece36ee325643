import { expect, test } from "vitest";
import { chaptersOf } from "./story.ts";

const cast = {
  units: [
    ["Pikes", 60],
    ["Bows", 30],
    ["Ogre", 1],
  ].map(([name, headcount]) => ({ profile: { name, headcount } })),
  characters: [{ name: "Pikes captain" }],
};
const by = (unit: number, text: string, rest = {}) => ({ turn: 1, unit, text, ...rest });
const told = (...lines) => chaptersOf(lines, "Turn", cast).flatMap(({ paragraphs }) => paragraphs);
const [MINOR, MAJOR, FIRE] = [{ weight: "minor" }, { weight: "major" }, { fire: true }];

test.each([
  ["Bows shot.", by(0, "Pikes held firm.", MINOR), by(1, "Bows shot.")],
  ["Pikes marched 1,001 m.", by(0, "Pikes marched 990 m.", MINOR), by(0, "Pikes marched 10.6 m.", MINOR)],
  ["Pikes marched 3 km. They marched 900 m.", by(0, "Pikes marched 3 km."), by(0, "Pikes marched 900 m.")],
  ["Twice, Bows shot. Ogre roared.", by(1, "Bows shot."), by(2, "Ogre roared."), by(1, "Bows shot.")],
  ["Bows shot. Ogre fell. Bows shot.", by(1, "Bows shot."), by(2, "Ogre fell.", MAJOR), by(1, "Bows shot.")],
  ["Twice, Bows threw a 7.5 m pole.", by(1, "Bows threw a 7.5 m pole.", FIRE), by(1, "Bows threw a 7.5 m pole.", FIRE)],
  [
    "Fear told on Pikes, Bows and Ogre.",
    by(0, "Fear told on Pikes."),
    by(1, "Fear told on Bows."),
    by(2, "Fear told on Ogre."),
  ],
  ["Ogre charged. Ogre struck.", by(2, "Ogre charged."), by(2, "Ogre struck.")],
  ["Pikes charged. Pikes captain fell.", by(0, "Pikes charged."), by(0, "Pikes captain fell.")],
])("%s", (paragraph, ...lines) => {
  expect(told(...lines)).toEqual([paragraph]);
});

test("secrets and the GM's remarks stand apart from what is read aloud", () => {
  const lines = [
    by(0, "Pikes crept on.", { secret: true }),
    by(1, "Bows shot."),
    { turn: 1, text: "Night fell.", override: true },
  ];
  expect(chaptersOf(lines, "Turn", cast)).toMatchObject([
    { paragraphs: ["Bows shot."], secrets: ["Pikes crept on."], asides: ["Night fell."] },
  ]);
});

test("quiet turns share a chapter, which keeps their lines", () => {
  const lines = [1, 2, 3].map((turn) => by(0, "Pikes waited.", { ...MINOR, turn }));
  const chapters = chaptersOf([...lines, by(1, "Bows shot.", { turn: 4 })], "Round", cast);
  expect(chapters).toMatchObject([{ heading: "Rounds 1 to 3", lines }, { heading: "Round 4" }]);
});
