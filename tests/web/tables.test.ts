import { expect, test } from "vitest";
import { BOARD_GUILD } from "../../src/engine/game/request.ts";
import { choicesOf } from "../../src/views/message.ts";
import { plainText } from "../../src/views/words/text.ts";
import { errandPack } from "../commands/adventures/adventure-pack.ts";
import { SocketPage } from "./socket-page.ts";
import { DUEL, TestBoard } from "./test-board.ts";

function openTable(home: SocketPage, index = 0): Promise<SocketPage> {
  return home.follow({ kind: "tap", id: home.last("home").home.adventures[index].id, answers: 0 });
}

async function doorOf(table: SocketPage): Promise<SocketPage> {
  return SocketPage.open((await table.ask({ kind: "invite" }, "invitation")).address);
}

test("the first adventure is three taps away, and the start page lists it", async () => {
  const board = await TestBoard.start();
  const home = await board.host();
  const table = await openTable(home);
  await table.tap(/Warrior/);
  await table.tap(/^Begin/);
  await board.app.idle();
  expect(table.story).toContain("Granny Plum");
  await home.settle();
  expect(home.last("home").home.tables).toMatchObject([
    { title: "Who Stole the Morning?", heroes: [{ name: "Warrior" }], isOver: false },
  ]);
  expect(board.store.receipts.undelivered(1)).toEqual([]);
});

test("looking into an adventure twice opens one table", async () => {
  const home = await (await TestBoard.start()).host();
  const [first, again, other] = [await openTable(home), await openTable(home), await openTable(home, 1)];
  expect(again.address).toBe(first.address);
  expect(other.address).not.toBe(first.address);
  await first.tap(/Warrior/);
  expect((await openTable(home)).address).not.toBe(first.address);
});

test("a guest comes in by name, is the same guest at the next table, and can be shown out", async () => {
  const board = await TestBoard.start();
  const home = await board.host();
  const table = await openTable(home);
  const door = await doorOf(table);
  expect(door.frames).toEqual([{ kind: "door", title: "Who Stole the Morning?", isLocked: false }]);
  for (const name of ["  ", "x".repeat(40)]) expect((await door.ask({ kind: "enter", name }, "answer")).ok).toBe(false);
  const [mia, television] = [
    await door.follow({ kind: "enter", name: "<b>Mia" }),
    await door.follow({ kind: "enter" }),
  ];
  await mia.tap(/Wizard/);
  await television.until(() => television.table.pieces.length > 0);
  expect(television.table).toMatchObject({
    role: "watch",
    controls: [],
    pieces: [{ name: "Wizard", player: "<b>Mia" }],
  });
  expect((await mia.ask({ kind: "invite" }, "answer")).ok).toBe(false);

  const known = new URL(mia.address).hash.slice(1);
  const next = await (await doorOf(await openTable(home, 1))).follow({ kind: "enter", name: "Mia", known });
  await next.tap(/Wizard/);
  await next.tap(/Bring/);
  await table.until(() => table.table.pieces.length === 0);

  await table.ask({ kind: "uninvite" }, "answer");
  await table.until(() => [mia, television, door].every(({ closedWith }) => closedWith));
  expect([table.closedWith, next.closedWith]).toEqual([undefined, undefined]);
});

test("the board's own games are not taken for those of a server that has gone", async () => {
  const board = await TestBoard.start();
  await openTable(await board.host());
  await board.app.housekeeper.compareGuilds(new Set());
  expect(board.store.departures.before(1)).not.toContain(BOARD_GUILD);
});

test("a move typed in Discord is played out on the page, with its real dice", async () => {
  const board = await TestBoard.start();
  await board.play(DUEL);
  const page = await board.page("bo: /board watch");
  expect(page.last("table").isPast).toBe(true);
  board.app.dispatcher.services.dice.queue.push(6, 5, 4);
  await board.play("ana: /attack");
  await page.settle();
  const { steps, isPast } = page.last("table");
  expect(isPast).toBe(false);
  expect(plainText(steps[0].text)).toMatch(/Ana hits .*Goblin/);
  expect(steps[0].dice[0]).toEqual({ name: "Ana", faces: [6, 5, 4] });
  expect(steps[0].traces).toContainEqual(expect.objectContaining({ kind: "life", actor: "Goblin", change: -1 }));
});

test("each place says what is in it, and each aim what it would do", async () => {
  const board = await TestBoard.start();
  await board.play(`${DUEL}\ngm: /gm terrain at:C3 kind:wall`);
  const page = await board.page("ana: /board link");
  const goblin = { column: 1, row: 0 };
  expect(page.table.map?.places).toContainEqual({ at: goblin, holds: "Goblin, 99 lives" });
  expect(page.table.map?.places).toContainEqual({ at: { column: 2, row: 2 }, holds: "wall" });
  expect(page.table.aims).toContainEqual(expect.objectContaining({ verb: "attack", at: goblin, percent: 100 }));
  expect(page.table.aims.find(({ verb }) => verb === "move")?.path).not.toHaveLength(0);
  await page.tap(/Pass/);
  const fireballs = page.table.aims.filter(({ means }) => means === "Fireball");
  expect(
    fireballs
      .map(({ area }) => area?.length)
      .sort()
      .at(-1),
  ).toBeGreaterThan(1);
  expect((await page.tap({ id: page.table.pieces[0].sheet ?? "" })).text).toContain("Ana");
});

test("a closed fight that cannot be read leaves an empty table, until the next one", async () => {
  const board = await TestBoard.start();
  await board.play(DUEL);
  const link = await board.link("gm: /board link");
  await board.play("gm: /combat end");
  board.db.$client.exec("update fights set details = '{'");
  const page = await SocketPage.open(link);
  expect(page.table.phase).toBe("empty");
  await board.play("gm: /combat new");
  await page.until(() => page.table.phase === "setup");
});

test("one spell can be aimed at every place of the largest map", async () => {
  const board = await TestBoard.start();
  await board.play(`
    admin: /combat new map:26x26
    ana: /join character:Warrior at:A1
    admin: /pack add-spell name:Hail effects:damage 1 area 5 range:50
    admin: /gm give who:Warrior spell:Hail
    ${["F", "P", "Z"].flatMap((column) => [6, 16, 26].map((row) => `admin: /spawn enemy:Goblin at:${column}${row}`)).join("\n")}
    admin: /combat start`);
  const { aims } = (await board.page("ana: /board link")).table;
  expect(aims.filter(({ means, area }) => means === "Hail" && area)).toHaveLength(26 * 26);
});

test("a doubled tap acts once, and a stale one not at all", async () => {
  const board = await TestBoard.start();
  await board.play(DUEL);
  const [page, twin] = [await board.page("ana: /board link"), await board.page("ana: /board link")];
  const { id } = page.choice(/Attack/);
  page.send({ kind: "tap", id, answers: 0 });
  await page.ask({ kind: "tap", id, answers: 0 }, "answer");
  page.send({ kind: "tap", id: page.choice(/Pass/).id, answers: 0 });
  const stale = await twin.tap({ id });
  expect(stale).toMatchObject({ ok: false, notes: [{ controls: [] }] });
  expect(page.all("answer")).toHaveLength(1);
  expect(page.table.pieces.find(({ name }) => name === "Goblin")?.life).toBe("98 lives");
  expect(page.table.heading).toBe("Your turn, Kid!");
});

test("a request for consent is shown to all, and can be answered by whom it asks", async () => {
  const board = await TestBoard.start();
  await board.play(`${DUEL}\nana: /attack`);
  const [ana, gm] = [await board.page("ana: /board link"), await board.page("gm: /board link")];
  await ana.tap(/^More/);
  await ana.tap(/Oops/i);
  await gm.until(() => gm.table.requests.length > 0);
  expect(ana.table.requests).toMatchObject([{ controls: [] }]);
  await gm.tap(/Agree/i);
  expect(gm.table.requests).toEqual([]);
  expect(gm.table.pieces.find(({ name }) => name === "Goblin")?.life).toBe("99 lives");
});

test("a path in seals tells its steps, and whom it provokes", async () => {
  const board = await TestBoard.start();
  await board.play(`
    gm: /combat new rules:seals map:8x6
    ana: /join character:Brawler at:C3
    gm: /spawn enemy:Brigand at:D3
    gm: /combat start`);
  const page = await board.page("ana: /board link");
  if (!page.table.isAwaited) await board.play("gm: /gm skip");
  await page.settle();
  const away = page.table.aims.find(({ verb, at }) => verb === "move" && at.column === 0 && at.row === 2);
  expect(away).toMatchObject({ steps: 2, provokes: ["Brigand"], note: expect.stringMatching(/^2 steps, .*Brigand/) });
});

test("More leads no link to a page with nothing on it", async () => {
  const board = await TestBoard.start();
  await board.play(`
    ana: /combat new rules:warband
    ana: /join character:Footman
    bo: /join character:Grunt
    ana: /combat start`);
  for (const line of ["ana: /board link", "ana: /board link as:Footman"]) {
    const page = await board.page(line);
    const { notes } = await page.tap(/^More/);
    const rest = notes[0].controls.flatMap(choicesOf).find(({ label }) => label.startsWith("Everything else"));
    expect(rest !== undefined, line).toBe(!line.includes("as:"));
    if (rest) expect((await page.tap(rest)).notes[0].controls).not.toEqual([]);
  }
});

test("an expedition has a card on the start page, and looking into it twice opens one table", async () => {
  const board = await TestBoard.start();
  const home = await board.host();
  const card = home.last("home").home.adventures.findIndex(({ label }) => label === "Expedition (seals)");
  const table = await openTable(home, card);
  expect((await openTable(home, card)).address).toBe(table.address);
  await table.tap(/Duellist/);
  await table.tap(/^Begin/);
  await board.app.idle();
  expect(plainText(table.last("table").table.text)).toContain("a hard fight");
});

test("a locked table takes no new guest, not even one who is through its door, but lets them watch", async () => {
  const board = await TestBoard.start();
  const table = await openTable(await board.host());
  const door = await doorOf(table);
  const early = await door.follow({ kind: "enter", name: "Leo" });
  for (const label of [/Warrior/, /^Begin/]) await table.tap(label);
  await early.settle();
  for (const label of [/^More/, /^Join/]) await early.tap(label);
  const wizard = early.choice(/Wizard/);
  for (const label of [/^More/, /Everything else/, /Lock the table/, /^on$/i]) await table.tap(label);
  const { ok, notes } = await door.ask({ kind: "enter", name: "Mia" }, "answer");
  expect([ok, plainText(notes.flatMap(({ text }) => text))]).toEqual([false, expect.stringContaining("locked")]);
  await early.settle();
  expect(await early.tap(wizard)).toMatchObject({ ok: false, text: expect.stringContaining("locked") });
  expect((await door.follow({ kind: "enter" })).table.role).toBe("watch");
});

test("warband opens from the start page", async () => {
  const home = await (await TestBoard.start()).host();
  const table = await home.follow({ kind: "tap", id: home.last("home").home.warband.id, answers: 0 });
  expect(table.table).toMatchObject({ title: "A fight in warband", phase: "setup" });
});

test("in warband, a host whom a guest has joined is asked for a band, and the lobby names each team once", async () => {
  const board = await TestBoard.start();
  await board.play("ana: /combat new rules:warband\nbo: /join character:Crown Guard");
  const host = await board.page("ana: /board link");
  expect(host.table.gathering).toEqual({ menu: "Join the fight as…", isWaiting: true });
  await host.tap("Join as Greenwood Watch");
  expect(plainText(host.table.text).trim()).toMatch(/^🚩 bo: .*Captain.*\n🚩 ana: .*Scout.*(\n.*Seed hash.*)?$/);
  expect(host.choices.map(({ label }) => label)).not.toContain("Bot plays the enemies");
});

test("a child's link does not take its parent's hero out of a shop", async () => {
  const board = await TestBoard.start();
  const file = { name: "errand.yaml", bytes: Buffer.from(errandPack("quest")) };
  const request = { kind: "command", name: "pack import", options: { file } } as const;
  await (await board.app.dispatcher.answer(board.caller("admin"), request)).later?.();
  await board.play(`
    ana: /adventure start name:The Errand
    ana: /join character:Warrior name:Ana
    ana: /join character:Wizard name:Kid
    ana: /adventure choose option:begin`);
  const [parent, child] = [await board.page("ana: /board link"), await board.page("ana: /board link as:Kid")];
  expect((await child.tap("Leave the shop")).text).toMatch(/Still shopping: .*Ana\.$/);
  await parent.tap("Leave the shop");
  expect(plainText(parent.table.text)).toContain("Left or right?");
});
