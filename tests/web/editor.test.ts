import { expect, test, vi } from "vitest";
import { starterPack } from "../../src/content/library.ts";
import { benchFor, EDITED_GAMES } from "../../src/editor/bench.ts";
import { entriesOf, withEntries } from "../../src/editor/entries.ts";
import { openDraft } from "../../src/editor/opening.ts";
import { Rehearsal } from "../../src/editor/rehearsal.ts";
import { toolsetFor } from "../../src/editor/toolset.ts";
import { LANGUAGES } from "../../src/engine/language.ts";
import { orThrow } from "../../src/engine/user-error.ts";
import { parsePack } from "../../src/guilds/packs.ts";
import { plainText } from "../../src/views/words/text.ts";
import type { Work } from "../../src/web/editor/protocol.ts";
import { EDITOR } from "../../src/web/protocol.ts";
import { IN_THIS_THREAD } from "../../src/workers/jobs.ts";
import { edit, LURKER, opened, told, withWall } from "./editor-page.ts";
import { SocketPage } from "./socket-page.ts";
import { TestBoard } from "./test-board.ts";

const SWAMP = `
pack: swamp
rules: quest
open: true
creatures:
  - { name: Bog Witch, life: 3, attack: 2, defence: 2, move: 3, spells: [Mire] }
spells:
  - { name: Mire, effects: [{ damage: 1 }] }
maps:
  - { name: Causeway, description: Wet., rows: ["H.t...", "H....E"], legend: { t: { trap: [{ bonus: { move: -2 }, rounds: 2 }] } } }
encounters:
  - { name: Toll, map: Causeway, icon: 🐸, difficulty: 40, enemies: [{ enemy: Bog Witch, at: F1 }], goal: { defeat: Bog Witch, hold: 3 } }
`;

async function withSwamp() {
  const board = await TestBoard.start();
  const options = { file: { name: "swamp.yaml", bytes: Buffer.from(SWAMP) } };
  const reply = await board.app.dispatcher.answer(board.caller("admin"), {
    kind: "command",
    name: "pack import",
    options,
  });
  await reply.later?.();
  const swamp = () => parsePack(board.store.packs.get("guild", "swamp") ?? expect.unreachable());
  return { board, swamp, page: await board.page("admin: /pack edit") };
}

test.each(EDITED_GAMES)(
  "%s: every starter encounter is the same fight once it has been through the editor",
  (rules) => {
    const task = { rules, language: "sk", installed: [] } as const;
    const bench = benchFor(task);
    const setUp = (rehearsal: Rehearsal) => {
      expect(rehearsal.setUp()).toEqual([]);
      const { board, goal, figures } = rehearsal.scene;
      const { field } = Object(rehearsal.state);
      // One that is placed by itself has no number until a second comes.
      const unnumbered = (value: unknown) => JSON.stringify(value).replace(/ \d+"/g, '"');
      return { board, field, goal: unnumbered(goal ?? null), figures: figures.map(unnumbered).sort() };
    };
    for (const { name } of starterPack(bench.rules).content.encounters) {
      const { opened: draft } = openDraft({ ...task, origin: { from: "encounters", name } });
      const copy = withEntries(bench, orThrow(entriesOf(bench, JSON.parse(JSON.stringify(draft)))).content);
      expect(draft.name).not.toBe(name);
      expect(setUp(new Rehearsal(copy, { encounter: draft.name })), name).toEqual(
        setUp(new Rehearsal(bench, { encounter: name })),
      );
    }
  },
);

test.each(EDITED_GAMES)(
  "%s: every brush, box and option has words, and every brush paints what a pack takes",
  (rules) => {
    const { brushes, fields } = toolsetFor({ rules, language: "en", installed: [] });
    const boxes = [...Object.values(fields).flat(), ...brushes.flatMap((brush) => brush.fields)];
    expect(boxes.filter(({ path, label }) => label === path.at(-1))).toEqual([]);
    const german = Object.values(toolsetFor({ rules, language: "de", installed: [] }).fields).flat();
    const picks = german.flatMap(({ kind, options = [] }) => (kind === "pick" ? options : []));
    expect(picks.filter(({ id, label }) => id === label)).toEqual([]);
    expect(new Set(brushes.map(({ icon }) => icon)).size).toBe(brushes.length);
    for (const language of LANGUAGES) {
      const task = { rules, language, installed: [] };
      const legend = toolsetFor(task).brushes.map(({ brush, ground }) => [{ brush, ground }]);
      const draft = {
        ...openDraft({ ...task, origin: { from: "field" } }).opened,
        legend,
        rows: [legend.map((_, index) => index)],
      };
      const bench = benchFor(task);
      const [map] = orThrow(entriesOf(bench, draft)).content.maps;
      expect(bench.mapping.read(map)[0].map(([{ brush }]) => brush)).toEqual(brushes.map(({ brush }) => brush));
    }
  },
);

test("saving an encounter changes that one, and leaves all else in its pack", async () => {
  const { page, swamp } = await withSwamp();
  const before = swamp();
  const work = withWall(await opened(page, { from: "encounters", name: "Toll" }), 3, 1);
  await told(page, { to: "save", ...work }, "saved");
  const [causeway] = before.content.maps;
  expect(swamp()).toEqual({
    ...before,
    content: {
      ...before.content,
      maps: [
        causeway,
        { ...causeway, name: "Toll", rows: ["H.a...", "H..#.E"], legend: { a: Object(causeway).legend.t } },
      ],
      encounters: [{ ...before.content.encounters[0], map: "Toll" }],
    },
  });
});

test("a draft replaces nothing that it was not opened from, nor what somebody has changed since", async () => {
  const { page, swamp } = await withSwamp();
  const before = swamp();
  const creatures = [{ id: 1, values: { name: "goblin", life: 1, attack: 1, defence: 1, move: 1 } }];
  for (const changes of [{ name: "Toll", ...LURKER }, { name: "Causeway", ...LURKER }, { creatures }]) {
    const work = await opened(page, { from: "field" }, { pack: "swamp", ...changes });
    expect(await edit(page, { to: "save", ...work })).toMatch(/Saving would replace another/);
  }
  expect(swamp()).toEqual(before);

  const work = await opened(page, { from: "maps", name: "Causeway" });
  const { digests } = await told(page, { to: "save", ...withWall(work, 3, 0) }, "saved");
  expect(await edit(page, { to: "save", ...withWall(work, 3, 1) })).toMatch(/another Causeway/);
  expect(await edit(page, { to: "save", ...withWall(work, 5, 0), digests })).toMatch(/Toll uses this map too.*F1/);
  await told(page, { to: "save", ...withWall(work, 3, 1), digests }, "saved");
});

test("what a pack would be refused for is told by place and box, and nothing is saved", async () => {
  const { page, board } = await withSwamp();
  const written = board.store.rowsWritten();
  const goblin = (values: object) => ({ enemies: [{ kind: "Goblin", at: "C2", values }] });
  const cases = [
    [goblin({ round: "1" }), /^C2 › Arrives in round: “1” is not allowed/],
    [goblin({ door: "D2" }), /no door.*D2/i],
    [goblin({ ally: true, hidden: true }), /ally/i],
    [{ ...goblin({}), name: "" }, /Map › Name: This is missing/],
    [{ ...goblin({}), pack: " " }, /^Pack: /],
    [{ ...goblin({}), encounter: { goal: { reach: "Z9" } } }, /Z9/],
    [
      { rows: [[0, 1]], legend: [[], [{ brush: "chest", ground: { chest: { coins: "-1" } } }]] },
      /^B1 › Chest › Coins: /,
    ],
  ];
  for (const [changes, problem] of cases) {
    const work = await opened(page, { from: "field" }, changes);
    expect(plainText((await told(page, { to: "review", ...work }, "reviewed")).problems)).toMatch(problem);
    expect(await edit(page, { to: "save", ...work })).toMatch(problem);
  }
  expect(board.store.rowsWritten()).toBe(written);
});

test("only the latest draft gets its odds, which count the hidden and follow the party", async () => {
  const { page } = await withSwamp();
  const enemies = ["F1", "F2", "F3"].map((at) => ({ kind: "Ogre", at, values: { round: "2" } }));
  const work = await opened(
    page,
    { from: "field" },
    { enemies: [...enemies, { kind: "Giant Rat", at: "C5", values: {} }] },
  );
  const oddsOf = (id: number) => page.all("edited").find((frame) => frame.id === id && frame.told.is === "odds")?.told;
  // A job in this thread would be over before the next request had been read.
  const { run } = IN_THIS_THREAD;
  const held = vi
    .spyOn(IN_THIS_THREAD, "run")
    .mockImplementationOnce((...job) => page.settle().then(() => run(...job)));
  for (const id of [-1, -2, -3])
    page.send({ kind: "edit", id, ask: { to: "review", ...work, draft: { ...work.draft, party: ["Healer"] } } });
  expect(await page.until(() => oddsOf(-3))).toMatchObject({ wins: 0 });
  expect([oddsOf(-1), oddsOf(-2)]).toEqual([undefined, undefined]);
  expect(held.mock.calls.filter(([, name]) => name === "reviewDraft")).toHaveLength(2);
  held.mockRestore();
  page.send({ kind: "edit", id: -4, ask: { to: "review", ...work } });
  expect((await page.until(() => oddsOf(-4))).wins).toBeGreaterThan(4);
});

test("a fight of seals gets odds too, and one that cannot end is said to be so", async () => {
  const { page } = await withSwamp();
  const oddsOf = async (id: number, work: Work) => {
    page.send({ kind: "edit", id, ask: { to: "review", ...work } });
    return page.until(() => page.all("edited").find((frame) => frame.id === id && frame.told.is === "odds")?.told);
  };
  const duel = { enemies: [{ kind: "Brigand", at: "C5", values: {} }], party: ["Brawler"] };
  expect((await oddsOf(-1, await opened(page, { from: "field" }, duel, "seals"))).wins).toBeGreaterThan(0);
  const cells = { rows: [[0, 0, 0]], enemies: [{ kind: "Goblin", at: "C1", values: {} }], party: ["Warrior"] };
  const apart = await oddsOf(-2, withWall(await opened(page, { from: "field" }, cells), 1, 0));
  expect([apart.wins, plainText(apart.text)]).toEqual([undefined, expect.stringMatching(/never ends/)]);
});

test("the host's lobby lists the encounters that they have saved, and a guest's does not", async () => {
  const board = await TestBoard.start();
  const home = await board.host();
  const editor = await SocketPage.open(`${home.address}/${EDITOR}`);
  const work = await opened(editor, { from: "encounters", name: "Goblin Ambush" }, { name: "Our Cellar" });
  await told(editor, { to: "save", ...work }, "saved");
  const host = await home.follow({ kind: "tap", id: home.last("home").home.fight.id, answers: 0 });
  const door = await SocketPage.open((await host.ask({ kind: "invite" }, "invitation")).address);
  const guest = await door.follow({ kind: "enter", name: "Mia" });
  const cellar = host.choice("Our Cellar");
  expect((await guest.tap(cellar)).ok).toBe(false);
  expect(JSON.stringify(guest.frames)).not.toContain("Our Cellar");
  await host.tap(cellar);
  expect(host.table.title).toBe("Our Cellar");
});
