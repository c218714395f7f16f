import { expect, test } from "vitest";
import { commands } from "../../src/app/input/invoke.ts";
import { LANGUAGES } from "../../src/engine/language.ts";
import { say } from "../../src/engine/phrase.ts";
import { catalogueOf } from "../../src/views/words/catalogue.ts";
import { plainText, readMarkup } from "../../src/views/words/text.ts";
import { Wording } from "../../src/views/words/wording.ts";
import { withoutCommands } from "../../src/web/table/commandless.ts";
import { DUEL, idOf, TestBoard } from "./test-board.ts";

test("a refusal names the page's buttons, and no command", async () => {
  const board = await TestBoard.start();
  await board.play("gm: /combat new\nana: /join character:Warrior");
  const gm = await board.page("gm: /board link");
  expect((await gm.tap(/^Start/)).text).toBe("There is no enemy yet. Add one with Add an enemy.");
});

test.each(LANGUAGES)("no message keeps a command on a page, and a sentence without one stays: %s", (language) => {
  const wording = new Wording(language);
  const shown = (markup: string) => plainText(withoutCommands(readMarkup(markup), wording));
  const catalogue = catalogueOf(language);
  const shared = ["bot", "help", "fights", "screens", "heroes", "packs", "engine", "effects", "adventures"];
  const messages = [...shared, "skirmish", "maps", "quest", "seals", "warband"]
    .flatMap((file) => catalogue.keysIn(`${file}.ftl`))
    .map((key) => catalogue.message(key)?.value)
    .filter((pattern) => typeof pattern === "string" && pattern.includes("`/")) as string[];
  expect(messages.length).toBeGreaterThan(30);
  expect(messages.map(shown).filter((text) => /(^|\s)\/[a-z]/.test(text))).toEqual([]);
  expect(plainText(withoutCommands(wording.lines([say("undone", { command: "/pass as:Mia" })]), wording))).toContain(
    "(Mia)",
  );
  expect(shown("**Dr. /Who** is down. `/help` has more. Sorry.")).toBe("Dr. /Who is down. Sorry.");
});

test("whatever command is taken back, a page has words for it", () => {
  const wording = new Wording("en");
  const shown = (name: string) =>
    plainText(withoutCommands(wording.lines([say("undone", { command: `/${name}` })]), wording));
  expect([...commands.keys()].filter((name) => !/takes back: [A-Za-z]/.test(shown(name)))).toEqual([]);
});

test.each([
  ["ana: /attack target:Goblin", "takes back: Attack (Goblin"],
  ["gm: /gm set who:Goblin life:3", "takes back: Correct a combatant’s numbers (Goblin, Life 3)"],
])("the undoing of %s is told in words", async (line, told) => {
  const board = await TestBoard.start();
  await board.play(`${DUEL}\n${line}\ngm: /undo`);
  expect((await board.page("ana: /board link as:Kid")).story).toContain(told);
});

test("a request says in words what is asked and of whom, with no user's id", async () => {
  const board = await TestBoard.start();
  await board.play(`
    ana: /combat new rules:warband
    ana: /join character:Footman
    bo: /join character:Grunt
    ana: /combat start
    ana: /gm handover to:${idOf("cy")}`);
  const bo = await board.page("bo: /board link");
  const request = plainText(bo.table.requests.flatMap(({ text }) => text));
  expect(request).toMatch(/asks for: Make somebody else the GM.*needs the agreement of/s);
  expect(request + (await bo.tap("Refuse")).text).not.toMatch(/\/[a-z]|id-of/);
});

test.each(LANGUAGES)("a refusal that a page can meet names no option, and still says why: %s", (language) => {
  const wording = new Wording(language);
  const args = { name: "Mia", names: "Mia", team: "Red", game: "Quest", place: "C3", strength: 9, least: 1, most: 8 };
  const keys = [
    ...["name-taken", "no-last-party", "last-party-other-game", "give-nothing", "give-what", "ally-is-no-enemy"],
    ...[
      "facing-unseen",
      "facing-invisible",
      "facing-own-place",
      "terrain-needs-floor",
      "ally-comes-at-once",
      "door-out-of-reach",
    ],
    ...["warband-too-strong", "warband-too-many-teams", "warband-team-is-hosts", "warband-team-is-players"],
    ...["option-missing", "option-too-long", "option-not-in-range", "option-not-in-game"],
  ];
  const isWrong = (key) => {
    const text = withoutCommands(wording.lines([say(key, { ...args, option: "life" })]), wording);
    return text.length === 0 || text.some(({ spans }) => spans.some(({ code }) => code));
  };
  expect(keys.filter(isWrong)).toEqual([]);
});

test("a form's refusal names its box, and only a typed command's names the options", async () => {
  const board = await TestBoard.start();
  await board.play(DUEL);
  const gm = await board.page("gm: /board link");
  await gm.tap(/More/);
  await gm.tap(/^Give/);
  const { form } = await gm.tap("Ana");
  expect((await gm.tap(form, { coins: "many" })).text).toMatch(/^Coins must be a whole number/);
  expect((await gm.tap(form, { coins: "" })).text.trim()).toMatch(/^Say what to give.*taken away\.$/);
  expect((await board.attempt("gm: /gm give who:Ana")).text).toContain("coins:");
});
