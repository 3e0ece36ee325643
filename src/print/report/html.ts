// One file that needs nothing else: no script, font or picture from outside it.
import type { Battle } from "../../battle/battle.ts";
import { viewOf } from "../../battle/views/view.ts";
import type { BattleView, Viewer } from "../../battle/views/view-types.ts";
import { pictureOf } from "../drawing/picture.ts";
import type { Account } from "./account.ts";
import type { ReportTable } from "./aftermath.ts";
import { closeUp, counterIcon, mapFigure, sharedByMaps, strengthChart } from "./figures.ts";
import { type Markup, markup } from "./markup.ts";
import type { Chapter } from "./story.ts";
import { sampled } from "./strengths.ts";
import { STYLE } from "./style.ts";

const MOST_MAPS = 12;
const MOST_UNITS_IN_KEY = 120;
const MARKS = "Solid lines are moves, dashed arrows are attacks, and a cross is a unit lost.";

export function asHtml(account: Account, explain: boolean, battle: Battle, viewer: Viewer): string {
  const { title, subtitle, verdict, opening, chapters, ends, strengths, aftermath, credit, present } = account;
  const eventful = new Set(chapters.filter(({ quiet }) => !quiet).map(({ turn }) => turn));
  const stops = sampled(
    ends.filter(({ turn }) => turn === 0 || eventful.has(turn)),
    MOST_MAPS,
  );
  const views = new Map(stops.map(({ turn, entry }) => [turn, viewOf(battle, viewer, { at: entry, lines: 0 })]));
  const picture = pictureOf(battle);
  const mapAfter = (turn: number): Markup | undefined => {
    const view = views.get(turn);
    const caption = turn === 0 ? "The opening" : `After ${present.turnName.toLowerCase()} ${turn}`;
    return (
      view &&
      mapFigure(turn === 0 ? view : closeUp(view), picture, turn === stops[1]?.turn ? `${caption}. ${MARKS}` : caption)
    );
  };
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${sharedByMaps([...views.values()], picture)}
<header><p class="kicker">${subtitle}</p><h1>${title}</h1><p class="verdict">${verdict}</p></header>
<h2>The story</h2>
<p>${opening}</p>
${mapAfter(0)}
${present.units.length <= MOST_UNITS_IN_KEY && forces(present)}
${chapters.map((each) => chapter(each, explain, mapAfter(each.turn)))}
<h2>Aftermath</h2>
${strengths.turns.length > 1 && strengthChart(strengths, present.turnName)}
${aftermath.map(table)}
<footer>${credit}</footer>
</main>
</body>
</html>
`.source;
}

function forces({ sides, units }: BattleView): Markup {
  const lists = sides.map(({ id, name }) => {
    const items = units
      .filter(({ side }) => side === id)
      .map((unit) => markup`<li>${counterIcon(unit)}${unit.name}</li>`);
    return items.length > 0 && markup`<div><b>${name}</b><ul>${items}</ul></div>`;
  });
  return markup`<div class="forces">${lists}</div>`;
}

function chapter(
  { heading, paragraphs, asides, secrets, lines }: Chapter,
  explain: boolean,
  map: Markup | undefined,
): Markup {
  const steps = (): Markup[] =>
    lines.map(({ text, working }) => markup`<li>${text}${working && markup`<small>${working}</small>`}</li>`);
  return markup`<section><h3>${heading}</h3>
${paragraphs.map((paragraph) => markup`<p>${paragraph}</p>\n`)}${asides.map((aside) => markup`<aside role="note">${aside}</aside>\n`)}
${secrets.length > 0 && markup`<aside role="note" class="secret"><b>For the GM alone</b>${secrets.join(" ")}</aside>`}
${explain && lines.length > 0 && markup`<details open><summary>Step by step</summary><ol>${steps()}</ol></details>`}
${map}</section>\n`;
}

function table({ heading, columns, rows, total }: ReportTable): Markup {
  const align = (index: number): Markup | undefined => (columns[index]?.figures ? markup` class="figures"` : undefined);
  const cells = ([name, ...rest]: readonly string[]): Markup =>
    markup`<th scope="row">${name}</th>${rest.map((cell, index) => markup`<td${align(index + 1)}>${cell}</td>`)}`;
  return markup`<h3>${heading}</h3><div class="table" tabindex="0"><table>
<thead><tr>${columns.map(({ title }, index) => markup`<th scope="col"${align(index)}>${title}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${cells(row)}</tr>\n`)}${total && markup`<tr class="total">${cells(total)}</tr>`}</tbody>
</table></div>\n`;
}
