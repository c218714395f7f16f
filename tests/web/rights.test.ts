import { expect, test } from "vitest";
import { COMMANDS } from "../../src/commands/index.ts";
import { LINK_KINDS } from "../../src/engine/game/request.ts";
import { KINDS } from "../../src/views/control-id.ts";
import { choicesOf } from "../../src/views/message.ts";
import { plainText } from "../../src/views/words/text.ts";
import { edit, LURKER, opened, told } from "./editor-page.ts";
import { SocketPage } from "./socket-page.ts";
import { DUEL, idOf, TestBoard } from "./test-board.ts";

const MAY_NOT = "This link cannot do that.";

const OF_A_HERO =
  `adventure buy, adventure choose, attack, cast, character learn, concentrate, draw, hint, loot, move, party, pass, react, reactions, search,
  explore, recruit, release, reload, sheet, summon, use, wait`.split(/,\s+/);
const OF_A_PLAYER =
  `adventure end, adventure expedition, adventure start, adventure status, away, back, band place, character keep, character rename,
  combat end, combat new, combat odds, combat rematch, combat setup, combat start, consent, gm auto, gm effect, gm fog, gm give,
  gm handover, gm khumaar, gm lives, gm lock, gm place, gm remove, gm rename, gm reveal, gm set, gm skip, gm terrain, gm wounds, give, help, join, leave,
  oops, spawn, undo`
    .split(/,\s+/)
    .concat(OF_A_HERO);
const ALLOWED = {
  host: OF_A_PLAYER,
  player: OF_A_PLAYER,
  hero: OF_A_HERO,
  watch: [],
  invite: [],
  editor: ["combat new", "gm auto"],
};

const AMBUSH = `
  gm: /combat new map:6x4
  gm: /join character:Warrior name:Kid at:A1
  ana: /join character:Archer name:Ana at:A4
  gm: /spawn enemy:Goblin at:F1 life:99 attack:0
  gm: /spawn enemy:Ogre name:Lurker at:F4 hidden:true
  gm: /combat start`;

const all = (page: SocketPage) => JSON.stringify(page.frames);

test.each(LINK_KINDS)(
  "of all commands, a link of the kind %s gets through only with those of its game",
  async (kind) => {
    const board = await TestBoard.start();
    const link = { kind, hero: kind === "hero" ? "Kid" : null };
    const passed: string[] = [];
    let duel = { channel: "", written: -1 };
    for (const { name } of COMMANDS) {
      // Every command meets a duel that no other has changed.
      if (board.store.rowsWritten() !== duel.written) {
        await board.play(DUEL.replaceAll("gm:", "admin:"), name);
        duel = { channel: name, written: board.store.rowsWritten() };
      }
      const caller = { ...board.caller("admin", duel.channel), managesServer: false, link };

      const { messages } = await board.app.dispatcher.answer(caller, { kind: "command", name, options: {} });
      if (plainText(messages[0]?.text ?? []) !== MAY_NOT) passed.push(name);
    }
    expect(passed.sort()).toEqual(ALLOWED[kind].toSorted());
  },
);

test("no made-up tap of a watcher or a child changes anything, or brings a form", async () => {
  const board = await TestBoard.start();
  await board.play(AMBUSH);
  await board.play("gm: /pass");
  const [watcher, child] = [await board.page("gm: /board watch"), await board.page("gm: /board link as:Kid")];
  const written = board.store.rowsWritten();
  const details = [
    "",
    "undo",
    "oops",
    "pass",
    "away",
    "leave",
    "rematch",
    "name",
    "effect",
    "rest",
    "erase_user",
    "board",
  ];
  const [, fight, moment] = child.choices[0].id.split(":");
  for (const page of [watcher, child]) {
    for (const id of KINDS.flatMap((kind) => details.map((detail) => `${kind}:${fight}:${moment}:${detail}`))) {
      expect((await page.tap({ id })).form, id).toBeUndefined();
      await page.tap({ id }, { name: "Rude", text: "Rude", rows: "H.E" });
    }
    expect(all(page)).not.toContain("Lurker");
  }
  expect(board.store.rowsWritten()).toBe(written);
  expect(watcher.choices).toEqual([]);
});

test("a hero's link plays that hero, and not its maker's others", async () => {
  const board = await TestBoard.start();
  await board.play(DUEL);
  const [parent, child] = [await board.page("ana: /board link"), await board.page("ana: /board link as:Kid")];
  expect(child.table).toMatchObject({ role: "hero", isAwaited: false, aims: [] });
  expect(child.table.pieces.filter(({ isOwn }) => isOwn).map(({ name }) => name)).toEqual(["Kid"]);
  expect((await child.tap(parent.choice(/Attack/))).ok).toBe(false);

  await parent.tap(/Pass/);
  await child.until(() => child.table.isAwaited);
  expect(child.table.heading).toBe("Your turn, Kid!");
  expect((await child.tap(child.table.aims.find(({ verb }) => verb === "move") ?? expect.unreachable())).ok).toBe(true);
  expect(board.db.$client.prepare("select name from links where kind = 'hero'").pluck().all()).toEqual([null]);
  expect((await board.attempt("bo: /board link as:Kid")).text).toMatch(/not yours/);
});

test("a child with one of the GM's heroes neither sees the GM's secrets nor plays the enemies", async () => {
  const board = await TestBoard.start();
  await board.play(AMBUSH);
  const [gm, child] = [await board.page("gm: /board link"), await board.page("gm: /board link as:Kid")];
  await child.tap(/Pass/);
  await board.play("ana: /pass");
  await gm.until(() => gm.table.isAwaited);
  expect(gm.table.pieces.map(({ name }) => name)).toContain("Lurker");
  expect((await child.tap(gm.choice(/Pass/))).ok).toBe(false);
  expect(child.table.isAwaited).toBe(false);
  expect(all(child)).not.toContain("Lurker");
});

test("a secret of the GM's sends the others no frame at all", async () => {
  const board = await TestBoard.start();
  await board.play(DUEL);
  const pages = await Promise.all(
    ["ana: /board link", "bo: /board watch", "gm: /board link"].map((line) => board.page(line)),
  );
  await board.play(
    "gm: /spawn enemy:Ogre name:Lurker at:F4 hidden:true\ngm: /gm terrain at:E3 kind:trap holds:damage 1",
  );
  await Promise.all(pages.map((page) => page.settle()));
  expect(pages.map((page) => page.all("table").length)).toEqual([1, 1, 3]);
});

test("a page is sent no user's id, and only its own team's cards", async () => {
  const board = await TestBoard.start();
  await board.play(`
    ana: /combat new rules:warband
    ana: /join character:Footman
    bo: /join character:Grunt
    ana: /combat start`);
  const pages = await Promise.all(
    ["ana: /board link", "bo: /board link", "bo: /board watch"].map((line) => board.page(line)),
  );
  const drawer = pages.find(({ table }) => table.isAwaited) ?? expect.unreachable();
  await board.play(`${drawer === pages[0] ? "ana" : "bo"}: /draw deck:Armoury`);
  const { rules, state } = board.app.dispatcher.peek(board.caller("ana")) ?? expect.unreachable();
  const [card] = rules.report(state).teams?.flatMap(({ hand }) => hand) ?? [];
  expect((await drawer.tap(/hand/i)).text).toContain(card);
  for (const page of pages) {
    await page.settle();
    expect(all(page)).not.toContain(idOf(""));
    if (page !== drawer) expect(all(page)).not.toContain(card);
  }
});

test("a player is offered nothing that is the GM's, or that is about the server", async () => {
  const board = await TestBoard.start();
  await board.play("gm: /combat new\nana: /join character:Warrior\ngm: /spawn enemy:Goblin");
  const [gm, ana] = [await board.page("gm: /board link"), await board.page("ana: /board link")];
  const labels = (page: SocketPage) => page.choices.map(({ label }) => label);
  expect(labels(gm)).toContain("Start");
  expect(labels(ana)).not.toContain("Start");
  expect(JSON.stringify(ana.table.controls)).not.toContain("spawn");
  expect((await ana.tap(gm.choice(/^Start/))).text).toMatch(/Only this fight’s GM/);

  await gm.tap(/^Start/);
  await board.app.idle();
  await ana.settle();
  await ana.tap(/^More/);
  const rest = await ana.tap({ id: ana.choice(/More|Other|else/).id.replace(/:[^:]*$/, ":rest") });
  expect(
    rest.notes
      .flatMap(({ controls }) => controls.flatMap(choicesOf))
      .map(({ id }) => id)
      .join(),
  ).not.toMatch(/:fights|:board/);
});

test("a link has none of Manage Server's rights, but its GM goes on seeing the fight that they opened from a pack", async () => {
  const board = await TestBoard.start();
  await board.play(`
    admin: /combat new map:6x4
    admin: /spawn enemy:Ogre name:Lurker at:F4 hidden:true
    admin: /spawn enemy:Goblin at:F1
    admin: /pack save-encounter name:Trap pack:Own
    admin: /combat end
    admin: /combat new encounter:Trap
    ana: /join character:Warrior
    admin: /combat start
    ana: /pass`);
  const keeper = await board.page("admin: /board link");
  expect(keeper.table.pieces.map(({ name }) => name)).toContain("Lurker");
  await keeper.tap(/Pass/);
  expect(board.app.dispatcher.peek(board.caller("admin"))?.details.autopilot.mode).toBe("off");
  expect((await keeper.tap({ id: "sketch:0:0:4_Yard" }, { rows: "H.E" })).text).toBe(MAY_NOT);

  const ana = await board.page("ana: /board link");
  await board.play(`admin: /gm handover to:${idOf("ana")}`);
  await ana.settle();
  expect(all(ana)).not.toContain("Lurker");
});

test("a summoner's link plays their monsters too", async () => {
  const board = await TestBoard.start();
  await board.play(`
    gm: /combat new rules:seals
    ana: /join character:Summoner name:Kid
    ana: /join character:Brawler
    gm: /spawn enemy:Brigand
    gm: /combat start`);
  const child = await board.page("ana: /board link as:Kid");
  while (!(await board.attempt("ana: /summon as:Kid")).ok) await board.play("gm: /gm skip");
  await child.settle();
  expect(child.table.pieces.filter(({ isOwn }) => isOwn)).toHaveLength(2);
  expect(child.table.pieces.find(({ name }) => name === "Brawler")?.isOwn).toBe(false);
  expect((await child.tap(/Pass/)).ok).toBe(true);
});

test("only the host's editor and an editor's link read or change packs, and each only its own server's", async () => {
  const board = await TestBoard.start();
  await board.play(DUEL.replaceAll("gm:", "admin:"));
  const editor = await board.page("admin: /pack edit");
  const work = await opened(editor, { from: "field" }, { name: "Secret Lair", ...LURKER });
  await told(editor, { to: "save", ...work }, "saved");
  expect((await board.attempt("ana: /pack edit")).text).toMatch(/Manage Server/);

  const host = await board.host();
  const table = await host.follow({ kind: "tap", id: host.last("home").home.fight.id, answers: 0 });
  const { address } = await table.ask({ kind: "invite" }, "invitation");
  const door = await SocketPage.open(`${board.url}/${new URL(address).hash}`);
  const guest = await door.follow({ kind: "enter", name: "Guest" });
  const lines = ["admin: /board link", "admin: /board watch", "ana: /board link", "ana: /board link as:Kid"];
  const others = [door.address, guest.address, ...(await Promise.all(lines.map((line) => board.link(line))))];
  const written = board.store.rowsWritten();
  const asks = [
    { to: "equip" },
    { to: "open", rules: "quest", origin: { from: "encounters", name: "Secret Lair" } },
    { to: "fetch", rules: "quest", creature: "Ogre" },
    { to: "review", ...work },
    { to: "save", next: "download", ...work },
  ] as const;
  for (const other of others.flatMap((each) => [each, `${each}/editor`])) {
    const page = await SocketPage.open(other);
    for (const ask of asks) expect(await edit(page, ask)).toBe(MAY_NOT);
    expect(all(page)).not.toMatch(/Secret Lair|Lurker|"editor"/);
  }
  expect(board.store.rowsWritten()).toBe(written);

  const hosts = await SocketPage.open(`${host.address}/editor`);
  expect(JSON.stringify(await told(hosts, { to: "equip" }, "toolsets"))).not.toContain("Secret Lair");
  expect(JSON.stringify(await told(editor, { to: "equip" }, "toolsets"))).toContain("Secret Lair");
  expect((await editor.tap((await board.page("ana: /board link")).choice(/Pass/))).text).toBe(MAY_NOT);
});

test("an editor's link ends two hours after it was made, however much it is used, and the link that it plays by cannot edit", async () => {
  const board = await TestBoard.start();
  const address = await board.link("admin: /pack edit");
  board.now = 2 * 3600_000 - 1;
  const editor = await SocketPage.open(address);
  const work = await opened(editor, { from: "field" }, LURKER);
  const gm = await editor.follow({ kind: "edit", id: 0, ask: { to: "save", next: "run", ...work } });
  expect(gm.table.pieces.map(({ name }) => name)).toContain("Lurker");
  expect(await edit(gm, { to: "equip" })).toBe(MAY_NOT);
  await board.play("ana: /join character:Warrior");
  expect(all(await board.page("ana: /board link"))).not.toContain("Lurker");

  const again = await editor.ask({ kind: "edit", id: 0, ask: { to: "save", next: "play", ...work } }, "answer");
  expect(plainText(again.notes[0].text)).toMatch(/It is saved, but .* has a fight under way/);

  board.now += 1;
  expect(await edit(editor, { to: "save", ...work })).toBe("denied");
  board.store.links.forgetUnused(board.now);
  expect(board.db.$client.prepare("select kind from links").pluck().all()).not.toContain("editor");
  expect((await SocketPage.open(gm.address)).table.role).toBe("player");
});

test("the host sees the secrets of the board's own packs, and their guests do not", async () => {
  const board = await TestBoard.start();
  const editor = await SocketPage.open(`${await board.hostLink()}/editor`);
  const work = await opened(editor, { from: "field" }, LURKER);
  const host = await editor.follow({ kind: "edit", id: 0, ask: { to: "save", next: "run", ...work } });
  expect(host.table.pieces.map(({ name }) => name)).toContain("Lurker");
  const { address } = await host.ask({ kind: "invite" }, "invitation");
  const door = await SocketPage.open(`${board.url}/${new URL(address).hash}`);
  expect(all(await door.follow({ kind: "enter", name: "Guest" }))).not.toContain("Lurker");
});

test("nobody but the GM has the GM's screen, or gets anything from its taps", async () => {
  const board = await TestBoard.start();
  await board.play(`${AMBUSH}\ngm: /spawn enemy:Goblin at:F2\ngm: /pass\nana: /pass\ngm: /gm set who:Ana life:1`);
  const gm = await board.page("gm: /board link");
  const { place, spawn, terrain, undo, levers, pieces } = gm.table.gm ?? expect.unreachable();
  const ids = [
    ...[place, spawn, terrain, undo],
    ...[...levers, ...pieces.flatMap(({ quick }) => quick)].map(({ id }) => id),
    ...pieces.flatMap(({ rulings, pick }) => (pick ? [rulings, pick] : [rulings])),
  ];
  const lines = ["ana: /board link", "gm: /board link as:Kid", "gm: /board watch"];
  const others = await Promise.all(lines.map((line) => board.page(line)));
  const written = board.store.rowsWritten();
  for (const page of others) {
    expect(page.table.gm).toBeUndefined();
    for (const id of ids) {
      expect((await page.tap({ id })).ok, id).toBe(false);
      expect((await page.tap({ id }, { who: "Ana", at: "C3", enemy: "Goblin" })).ok, id).toBe(false);
    }
    expect((await page.ask({ kind: "enemies" }, "enemies")).enemies).toEqual([]);
    expect(all(page)).not.toContain("Lurker");
  }
  expect(board.store.rowsWritten()).toBe(written);
});

test("the GM's screen neither lists nor adds the secret enemies of the server's packs", async () => {
  const board = await TestBoard.start();
  await board.play(`
    admin: /combat new map:6x4
    admin: /spawn enemy:Mud Thing life:3 attack:2 defence:1 move:4
    admin: /pack save-enemy who:Mud Thing pack:Own`);
  const gm = await board.page("admin: /board link");
  const names = (await gm.ask({ kind: "enemies" }, "enemies")).enemies.map(({ id }) => id);
  expect([names.includes("Goblin"), names.includes("Mud Thing")]).toEqual([true, false]);
  const spawn = { id: gm.table.gm?.spawn ?? "" };
  expect((await gm.tap(spawn, { enemy: "Mud Thing" })).ok).toBe(false);
  expect((await gm.tap(spawn, { enemy: "Goblin" })).ok).toBe(true);
});
