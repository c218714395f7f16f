import { expect, test } from "vitest";
import { TestServer } from "../../support/test-server.ts";

async function turnOf(rules: string, hero: string, enemies: string, dice: string) {
  const server = await TestServer.after(`
    gm: /combat new rules:${rules} map:8x6
    ana: /join character:${hero} at:A2
    ${enemies}
    dice ${dice}`);
  const { rows } = (await server.play("gm: /combat start")).messages.at(-1);
  const labels = (key: string) => rows.flatMap((row) => row[key] ?? []).map(({ label }) => label);
  return { server, buttons: labels("buttons"), entries: labels("entries") };
}

const GOBLINS = ["B2", "B3", "D2"]
  .map((at, index) => `gm: /spawn enemy:Goblin name:Goblin ${index + 1} at:${at}`)
  .join("\n");

test("a spell that spreads is a button that names all whom it would reach", async () => {
  const { buttons, entries } = await turnOf("quest", "Warrior", GOBLINS, "6 6");
  expect(buttons).toContain("Whirlwind → Goblin 1, 2");
  expect(entries).toEqual([]);
});

test("each spell has one button, and its other aims are in a menu", async () => {
  const { server, buttons, entries } = await turnOf("quest", "Wizard", GOBLINS, "6 6");
  const spellOf = (label: string) => /^(\w+) → Goblin/.exec(label)?.[1] ?? [];
  expect(buttons.flatMap(spellOf).sort()).toEqual(["Fireball", "Gust", "Sleep"]);
  const sleeps = [...buttons, ...entries].filter((label) => label.startsWith("Sleep"));
  expect(sleeps.sort()).toEqual(["Sleep → Goblin 1", "Sleep → Goblin 2", "Sleep → Goblin 3"]);
  expect((await server.play("ana: tap Sleep → Goblin 3")).heard).toMatch(/casts \S+ Sleep on \S+ Goblin 3/);
});

test.each([3, 4, 5, 6])("a lone spell with %i targets has one button, and the menu has the others", async (count) => {
  const enemies = `gm: /spawn enemy:Goblin count:${count} at:D3`;
  const { buttons, entries } = await turnOf("quest", "Archer", enemies, "6 6");
  const shots = (labels: string[]) => labels.filter((label) => label.startsWith("Pinning Shot")).length;
  expect([shots(buttons), shots(entries)]).toEqual([1, count - 1]);
});

test("a spell on its caster says so", async () => {
  const { buttons } = await turnOf("quest", "Rogue", GOBLINS, "6 6");
  expect(buttons).toContain("Vanish on yourself");
});

test("a wall's button asks where it goes", async () => {
  const server = await TestServer.after(`
    gm: /combat new rules:seals map:8x6
    gm: /gm terrain at:A1:B3 kind:water
    ana: /join character:Summoner name:Ana at:A2
    gm: /spawn enemy:Brigand at:H6
    dice 6 1
    gm: /combat start`);
  const { choices } = await server.play("ana: tap Ice Wall…");
  expect(choices.map(({ call }) => call?.options)).toContainEqual({ spell: "Ice Wall", target: "B2", as: "Ana" });
});

test("those who fare alike under a spell share a sentence", async () => {
  const { server } = await turnOf("quest", "Wizard", GOBLINS, "6 6");
  const { heard } = await server.play(`
    gm: /gm set who:Goblin 1 life:2 \n gm: /gm set who:Goblin 2 life:1 \n gm: /gm set who:Goblin 3 life:2
    ana: /cast spell:Fireball target:C2`);
  expect(
    heard
      .replace(/\p{Extended_Pictographic} /gu, "")
      .split("\n")
      .slice(0, 3),
  ).toEqual([
    "Wizard casts Fireball at C2.",
    "Goblin 1 and 3: each loses a life.",
    "Goblin 2 loses a life and faints 💫.",
  ]);
});

test("in warband too, a spell that spreads names all whom it would reach", async () => {
  const server = await TestServer.after(`
    bo: /combat new rules:warband
    bo: /join character:Shaman at:A2
    bo: /join character:Grunt at:A1
    bo: /join character:Warlord at:E1
    ana: /join character:Footman
    bo: /combat start`);
  const { choices } = await server.play("bo: /combat status");
  expect(choices.map(({ label }) => label).filter((label) => label.startsWith("Bloodlust"))).toEqual([
    "Bloodlust → Shaman, Grunt",
    "Bloodlust → Warlord",
  ]);
});
