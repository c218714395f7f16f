import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHAMPIONS } from "../../src/engine/combatants/champions.ts";
import { EXPERIENCE, levelOf, TOP_LEVEL } from "../../src/engine/game/growth.ts";
import { THEMES, THINGS } from "../../src/engine/game/scene.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { groundsOf, symbolsOf } from "../../src/rules/skirmish/model/ground.ts";
import { TACTIC_NAMES } from "../../src/rules/skirmish/model/tactics.ts";
import { pageOf, rowsUnder, tablesIn } from "../support/manual.ts";

const firstColumn = (page: string, heading: string) =>
  rowsUnder(page, heading).flatMap(([cell = ""]) => cell.split(", "));

test("the table of levels has the experience at which each begins", () => {
  const [[, ...levels], [, ...experience]] = tablesIn("players/heroes").find(([header]) => header[0] === "Level");
  expect(levels).toHaveLength(TOP_LEVEL);
  expect(experience.map((xp) => String(levelOf({ experience: Number(xp) })))).toEqual(levels);
  expect(experience.slice(1).map((xp) => String(levelOf({ experience: Number(xp) - 1 })))).toEqual(levels.slice(0, -1));
  expect(pageOf("players/heroes")).toContain(`${EXPERIENCE.won} experience if it is won and ${EXPERIENCE.lost} if`);
});

test("every tactic, champion, theme and thing on a map has its row", () => {
  expect(firstColumn("players/enemies", "tactic")).toEqual(TACTIC_NAMES);
  expect(firstColumn("players/enemies", "champion")).toEqual(
    Object.entries(CHAMPIONS).map(([name, { icon }]) => `${icon} ${name}`),
  );
  expect(firstColumn("players/maps", "Theme")).toEqual(THEMES);
  expect(firstColumn("players/dungeons", "kind").toSorted()).toEqual(THINGS.toSorted());
});

test("the table of a map's symbols has every kind of ground, with emoji that stand for the same", () => {
  const grounds = groundsOf("hexes");
  const rows = rowsUnder("gms/packs", "Symbol");
  expect(new Set(firstColumn("gms/packs", "Symbol").map((symbol) => grounds.get(symbol)))).toEqual(
    new Set(grounds.values()),
  );
  for (const [symbols, emoji] of rows) {
    const meant = symbols.split(", ").map((symbol) => grounds.get(symbol));
    for (const each of symbolsOf(emoji.replaceAll(",", ""))) expect(meant, each).toContain(grounds.get(each));
  }
});

test.each(RULE_SETS)("the page of $name has every field of a creature", ({ name }) => {
  const schema = JSON.parse(readFileSync(`schemas/${name}.schema.json`, "utf8"));
  const ofEveryEntry = ["name", "icon", "description"];
  expect([...ofEveryEntry, ...firstColumn(`rules/${name}`, "Creature's field")].toSorted()).toEqual(
    Object.keys(schema.properties.creatures.items.properties).toSorted(),
  );
});
