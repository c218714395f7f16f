import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/engine/language.ts";
import { say } from "../../src/engine/phrase.ts";
import { choicesOf } from "../../src/views/message.ts";
import { drawingOf } from "../../src/views/picture/index.ts";
import { plainText } from "../../src/views/words/text.ts";
import { Wording } from "../../src/views/words/wording.ts";
import { SocketPage } from "./socket-page.ts";
import { DUEL, TestBoard } from "./test-board.ts";

const SEALS = `
  gm: /combat new rules:seals map:7x5
  ana: /join character:Shieldbearer name:Ana at:B2
  gm: /spawn enemy:Brigand name:Goblin at:E2 initiative:99
  gm: /combat start`;

async function screenOf(script: string) {
  const board = await TestBoard.start();
  await board.play(script);
  const gm = await board.page("gm: /board link");
  const screen = () => gm.table.gm ?? expect.unreachable();
  const piece = (name: string) => gm.table.pieces.find((each) => each.name === name) ?? expect.unreachable(name);
  const handle = (name: string) => screen().pieces.find((each) => each.name === name) ?? expect.unreachable(name);
  const rule = async (name: string, label: RegExp, texts?: Record<string, string>) => {
    await gm.tap({ id: handle(name).rulings });
    return gm.tap(label, texts);
  };
  const holds = (column: number, row: number) =>
    gm.table.map?.places.find(({ at }) => at.column === column && at.row === row)?.holds;
  return { board, gm, screen, piece, handle, rule, holds };
}

test.each([DUEL, SEALS])(
  "each ruling on a token or a place is taken, and an undo takes it back: %#",
  async (script) => {
    const { gm, screen, handle } = await screenOf(script);
    const typed = { amount: "1d3", mark: "flat on their back", rounds: "2", effect: "stunned", life: "1", coins: "3" };
    const texts = { ...typed, name: "Grub", chest: "coins 5, key", trap: "damage 1d3" };
    const state = () => JSON.stringify([gm.table.pieces, gm.table.map]);
    const before = state();
    const panels = [
      await gm.tap({ id: handle("Goblin").rulings }),
      await gm.tap({ id: screen().terrain }, { at: "D4" }),
    ];
    const rulings = panels.flatMap(({ notes }) => notes.flatMap(({ controls }) => controls.flatMap(choicesOf)));
    expect(rulings.length).toBeGreaterThan(30);
    for (const ruling of [...rulings, ...handle("Goblin").quick]) {
      const asked = await gm.tap(ruling);
      expect(asked.form !== undefined, ruling.label).toBe(ruling.label.endsWith("…"));
      const { ok, text } = asked.form ? await gm.tap(asked.form, texts) : asked;
      expect(ok, `${ruling.label}: ${text}`).toBe(true);
      await gm.tap({ id: screen().undo });
      expect(state(), ruling.label).toBe(before);
    }
  },
);

test("a mark of any name is put on and taken off, and a token is turned", async () => {
  const { gm, screen, piece, rule } = await screenOf(SEALS);
  await rule("Goblin", /^A mark/, { mark: "prone, for now", rounds: "2" });
  expect(piece("Goblin").about).toContain("prone, for now");
  await rule("Goblin", /^no longer prone/);
  expect(piece("Goblin").about).not.toContain("prone");
  await gm.tap({ id: screen().face ?? "" }, { who: "Goblin", facing: "G2" });
  expect(piece("Goblin").facing).toBe(0);
});

test("each kind of terrain has an icon, and earth has the one that the map shows", async () => {
  const { gm, screen } = await screenOf(SEALS);
  const { notes } = await gm.tap({ id: screen().terrain }, { at: "D4" });
  const kinds = notes.flatMap(({ controls }) => controls.flatMap(choicesOf));
  expect(kinds.filter(({ icon }) => !icon)).toEqual([]);
  expect(kinds.find(({ label }) => label === "earth")?.icon).toBe("🌱");
});

test("a secret door is revealed and a locked one unlocked at its place", async () => {
  const { board, gm, screen, holds } = await screenOf(
    `${DUEL}\ngm: /gm terrain at:D1 kind:secret-door\ngm: /gm terrain at:D2 kind:locked-door`,
  );
  const ana = await board.page("ana: /board link");
  expect(JSON.stringify(ana.table.map)).not.toMatch(/"door|secret/);
  for (const [at, label] of [
    ["D1", "Reveal"],
    ["D2", "Unlock"],
  ]) {
    await gm.tap({ id: screen().terrain }, { at });
    await gm.tap(label);
  }
  expect([holds(3, 0), holds(3, 1)]).toEqual(["door", "door"]);
});

test("the switches show how the table stands, and turn it", async () => {
  const { gm, screen } = await screenOf(DUEL);
  const switches = () => screen().levers.filter(({ isOn }) => isOn !== undefined);
  expect(switches().map(({ label }) => label)).toEqual([
    "Fog",
    "Lock the table",
    "Bot plays the enemies",
    "Lives in words",
  ]);
  for (const isOn of [true, false]) {
    for (const each of switches()) expect((await gm.tap(each)).ok, each.label).toBe(true);
    expect(switches().map((each) => each.isOn)).toEqual([isOn, isOn, isOn, isOn]);
  }
});

test("an enemy is picked by its token, and stays picked through a ruling until it has acted", async () => {
  const { gm, handle, rule } = await screenOf(
    `${DUEL}\ngm: /spawn enemy:Ogre at:F4\nana: /pass\nana: /pass\nbo: /pass`,
  );
  await gm.tap({ id: handle("Ogre").pick ?? "" });
  await rule("Ogre", /^−1$/);
  expect(gm.table.heading).toBe("Your turn, Ogre!");
  expect(new Set(gm.table.aims.map(({ actor }) => actor))).toEqual(new Set(["Ogre"]));
  await gm.tap(gm.table.aims.find(({ label }) => label === "E4") ?? expect.unreachable());
  expect(gm.story).toMatch(/Ogre.*E4/);
  expect(gm.table.heading).toBe("Your turn, Goblin!");
  expect(handle("Ogre").pick).toBeUndefined();
});

test("a whole turn stops where a player is asked, and its steps are undone one by one", async () => {
  const { board, gm, screen, piece } = await screenOf(`${SEALS}\nana: /reactions block:ask`);
  const turn = { id: screen().turn ?? "" };
  board.load(6, 6);
  await gm.tap(turn);
  expect(screen().turn).toBeUndefined();
  // The cue starts with a shield, and so does the Shieldbearer's name.
  expect(gm.table.heading).toMatch(/^🛡️ Ana is about to lose/);
  expect((await gm.tap(turn)).ok).toBe(false);
  await gm.tap({ id: screen().undo });
  expect([gm.table.heading, piece("Goblin").at]).toEqual(["Your turn, Goblin!", { column: 2, row: 1 }]);
});

test("undoing a player's deed asks first", async () => {
  const { gm, screen } = await screenOf(`${DUEL}\nana: /pass`);
  await gm.tap({ id: screen().undo });
  expect(gm.table.heading).toMatch(/Kid/);
  await gm.tap(/^Yes/);
  expect(gm.table.heading).toMatch(/Ana/);
});

test.each([DUEL, DUEL.replace("gm: /combat start", "")])(
  "each button for the whole table is taken: %#",
  async (script) => {
    const { board, gm, screen } = await screenOf(script);
    const buttons = screen().levers.filter(({ isOn }) => isOn === undefined);
    expect(buttons.length).toBeGreaterThan(1);
    await board.play("gm: /gm set who:Ana life:1");
    for (const button of buttons) {
      const { ok, text } = await gm.tap(button);
      expect(ok, `${button.label}: ${text}`).toBe(true);
    }
  },
);

test("a fight that was ended by a slip is opened again from its ending, by its GM alone", async () => {
  const { board, gm, screen } = await screenOf(DUEL);
  await gm.tap(screen().levers.find(({ label }) => label === "End the fight") ?? expect.unreachable());
  expect(gm.table.phase).toBe("over");
  expect((await board.page("ana: /board link")).choices.map(({ label }) => label)).not.toContain("Undo");
  await gm.tap("Undo");
  await gm.tap(/^Yes/);
  expect(gm.table.phase).toBe("fight");
});

test("the host opens a fight as its GM and picks its map, and a table that is laid out is not taken over", async () => {
  const board = await TestBoard.start();
  const home = await board.host();
  const open = async () =>
    (await board.host()).follow({ kind: "tap", id: home.last("home").home.gm[1].id, answers: 0 });
  const gm = await open();
  expect((await open()).address).toContain(gm.address.split("/").at(-1));
  expect(gm.table.title).toBe("A fight in seals");
  await gm.tap(gm.table.gm?.stages[1] ?? expect.unreachable());
  await gm.tap("7 × 5");
  expect(gm.table.map?.board).toMatchObject({ shape: "hexes", columns: 7, rows: 5 });
  const { notes } = await gm.tap(gm.table.gm?.stages[0] ?? expect.unreachable());
  const [encounter] = notes[0].controls.flatMap(choicesOf);
  await gm.tap(encounter);
  expect(gm.table.title).toBe(encounter.label);
  expect((await open()).address).not.toContain(gm.address.split("/").at(-1));
});

test("a GM who looks as the players do is sent just what a watcher is", async () => {
  const { board, gm } = await screenOf(
    `${DUEL}\ngm: /spawn enemy:Ogre at:F4 hidden:true\ngm: /gm terrain at:E3 kind:trap`,
  );
  const looking = await SocketPage.connect(gm.address);
  await looking.ask(
    { kind: "hello", fragment: new URL(gm.address).hash.slice(1), language: "en", asPlayers: true },
    "table",
  );
  expect(looking.frames).toEqual((await board.page("bo: /board watch")).frames);
  expect(gm.table.pieces.find(({ name }) => name === "Ogre")?.badges).toContain("🙈");
});

test("in warband, each player's own team is drawn below", async () => {
  const board = await TestBoard.start();
  await board.play("ana: /combat new rules:warband\nana: /join character:Footman\nbo: /join character:Grunt");
  for (const [side, user] of ["ana", "bo"].entries()) {
    const { map } = (await board.page(`${user}: /board link`)).table;
    const { centre } = drawingOf(map?.board ?? expect.unreachable());
    expect(centre({ team: side, column: 0, row: 0 }).y).toBeGreaterThan(
      centre({ team: 1 - side, column: 0, row: 0 }).y,
    );
  }
});

const FOGGED = `
  gm: /combat new map:8x3
  gm: /gm fog mode:on
  gm: /gm terrain at:D1:D3 kind:wall
  gm: /gm terrain at:D2 kind:door
  gm: /spawn enemy:Goblin at:H2
  ana: /join character:Warrior name:Ana at:A2`;

test("a GM with a hero is warned that the bot under fog closes their screen, and they alone can get it back", async () => {
  const { board, gm, screen } = await screenOf(`${FOGGED}\ngm: /join character:Archer at:A1\ngm: /combat start`);
  const others = [await board.page("ana: /board link"), await board.page("gm: /board link as:Archer")];
  const auto = screen().levers.find(({ label }) => label === "Bot plays the enemies") ?? expect.unreachable();
  expect(auto.note).toContain("closes your screen");
  await gm.tap(auto);
  expect(gm.table.gm).toBeUndefined();
  expect(JSON.stringify(gm.table)).not.toContain("Goblin");
  const back = { id: gm.table.wayToScreen ?? expect.unreachable() };
  for (const other of others) {
    expect((await other.tap(back)).ok).toBe(false);
    expect(other.table.wayToScreen).toBeUndefined();
  }
  await gm.tap(back);
  expect(screen().pieces.map(({ name }) => name)).toContain("Goblin");
  expect(gm.table.wayToScreen).toBeUndefined();
});

test("under fog a page walks the party to what it finds, and an enemy's move in sight needs no answer", async () => {
  const { board, gm } = await screenOf(`${FOGGED}\ngm: /combat start`);
  const ana = await board.page("ana: /board link");
  await ana.tap("Explore");
  const [walk] = ana.last("table").steps;
  expect(walk?.traces).toMatchObject([{ kind: "move", to: { column: 3, row: 1 } }]);
  expect(plainText(walk?.text ?? [])).toContain("The door at D2 opens");
  await gm.settle();
  const { ok, notes } = await gm.tap(gm.table.aims.find(({ label }) => label === "F2") ?? expect.unreachable());
  expect([ok, notes]).toEqual([true, []]);
  expect(gm.story).toMatch(/Goblin.*F2/);
});

test("a locked table offers no hero to an outsider, and its door says that it is locked", async () => {
  const board = await TestBoard.start();
  const home = await board.host();
  const { id } = home.last("home").home.gm[0] ?? expect.unreachable();
  const host = await home.follow({ kind: "tap", id, answers: 0 });
  const { address } = await host.ask({ kind: "invite" }, "invitation");
  const door = await SocketPage.open(address);
  const [mia, late] = [
    await door.follow({ kind: "enter", name: "Mia" }),
    await door.follow({ kind: "enter", name: "Late" }),
  ];
  await mia.tap("Join as Warrior");
  await host.settle();
  await host.tap(host.table.gm?.levers.find(({ label }) => label === "Lock the table") ?? expect.unreachable());
  await Promise.all([door, mia, late].map((page) => page.settle()));
  const joins = ({ choices }: SocketPage) => choices.filter(({ label }) => /^Join|^My characters/.test(label)).length;
  expect([joins(mia) > 0, joins(late)]).toEqual([true, 0]);
  expect(door.all("door").map(({ isLocked }) => isLocked)).toEqual([false, true]);
});

test.each(LANGUAGES)("the examples in a ruling's form are in %s, and can be typed as they stand", async (language) => {
  const { board } = await screenOf(DUEL);
  const commands = {
    effect: "/gm effect who:Goblin effect:",
    chest: "/gm terrain at:D4 kind:chest holds:",
    trap: "/gm terrain at:E4 kind:trap holds:",
  };
  for (const box of ["effect", "chest", "trap"] as const) {
    const label = new Wording(language).plain(say(`screen-box-${box}`));
    const examples = label.match(/(?<=„)[^“]+|(?<=[“«])[^„”»]+(?=[”»])/g) ?? expect.unreachable(label);
    expect(/stunned|coins/.test(label)).toBe(language === "en");
    for (const example of examples) await board.play(`gm: ${commands[box]}${example}`);
  }
});
