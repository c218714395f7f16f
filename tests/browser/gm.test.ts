import { expect } from "vitest";
import { TestBoard } from "../web/test-board.ts";
import { Device, PHONE, test, WIDE } from "./device.ts";
import { inspect } from "./inspection.ts";

/** Five enemies are to act: three beside the hero, and two further off. */
const fiveEnemies = (rules: string, hero: string, enemy: string, stats = "") => `
  gm: /combat new rules:${rules} map:7x5
  ana: /join character:${hero} name:Ana at:B2
  ${["C2", "B3", "B1", "F4", "G2"].map((at, index) => `gm: /spawn enemy:${enemy} name:Foe ${index + 1} at:${at} ${stats}`).join("\n")}
  gm: /combat start`;

const story = (device: Device) =>
  JSON.stringify(device.received.flatMap((frame) => (frame.kind === "table" ? frame.steps : [])));

async function middleOf(device: Device, name: string) {
  const box = (await (await device.find(name)).boundingBox()) ?? expect.unreachable();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** With a flick of a finger, which would scroll the map and swallow the next tap if the page let it. */
async function drag(device: Device, from: string, to: string): Promise<void> {
  const [start, end] = [await middleOf(device, from), await middleOf(device, to)];
  const screen = await device.page.context().newCDPSession(device.page);
  let timestamp = Date.now() / 1000;
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: (typeof start)[]) => {
    // The flick is as quick on a busy machine as on an idle one.
    timestamp += 0.008;
    return screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  await touch("touchStart", start);
  await touch("touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
  await touch("touchMove", end);
  await device.page.locator(".landing").waitFor();
  await touch("touchEnd");
}

test("quest: a GM plays five enemies, in an order of their own, in under 12 taps", async () => {
  const board = await TestBoard.start();
  await board.play(`${fiveEnemies("quest", "Warrior", "Goblin", "attack:0")}\nana: /pass`);
  const gm = await Device.open(await board.link("gm: /board link"));
  await gm.find("Rulings");
  await inspect(gm, "gm-turn");

  for (const [at, name] of [
    ["F4", "Foe 4"],
    ["B1", "Foe 3"],
    ["G2", "Foe 5"],
    ["B3", "Foe 2"],
  ]) {
    await gm.tap(`${at}, ${name}`);
    await gm.find(gm.heading(`Your turn, ${name}!`));
    await gm.tap(gm.main);
  }
  await gm.tap("B2, Ana");
  expect(await gm.main.innerText()).toMatch(/^Attack Ana/);
  await gm.tap(gm.main);

  await gm.find(gm.heading(/Ana’s turn/));
  expect(gm.presses).toBe(10);
  expect(
    [
      ...new Set(
        story(gm)
          .split("Round 1")
          .at(-1)
          ?.match(/Foe \d/g),
      ),
    ].join(),
  ).toBe("Foe 4,Foe 3,Foe 5,Foe 2,Foe 1");
});

test("seals: a GM plays the whole turns of five enemies, who walk and strike twice, in under 12 taps", async () => {
  const board = await TestBoard.start();
  await board.play(`${fiveEnemies("seals", "Petros Warden", "Brigand", "initiative:0")}\nana: /pass`);
  await board.play("ana: /reactions block:never opportunity:never");
  const gm = await Device.open(await board.link("gm: /board link"));
  for (const number of [1, 2, 3, 4, 5]) {
    await gm.find(gm.heading(`Your turn, Foe ${number}!`));
    if (number === 1) await inspect(gm, "gm-seals");
    await gm.tap("Whole turn");
  }

  await gm.find(gm.heading(/Ana’s turn/));
  expect(gm.presses).toBe(5);
  const blows = gm.received
    .flatMap((frame) => (frame.kind === "table" ? frame.steps : []))
    .flatMap(({ traces }) => traces);
  expect(blows.filter(({ kind }) => kind === "blow").length).toBeGreaterThan(5);
});

test.for([PHONE, WIDE])(
  "a GM lays out a fight, rules, undoes and looks as the players do: $viewport.width",
  async (size) => {
    const board = await TestBoard.start();
    const gm = await Device.open(await board.hostLink(), size);
    await gm.tap("Run a fight in seals");
    await gm.tap(/^D3$/);
    await inspect(gm, "gm-empty");
    await gm.tap("Enemy here");
    await gm.tap("hidden");
    await gm.tap("giant");
    await gm.find("Brigand");
    await inspect(gm, "gm-enemies");
    await gm.dialog.getByRole("searchbox").fill("BRÍG");
    await gm.tap("Brigand");
    await gm.find(/^D3, .*Brigand/);

    await gm.tap("Cancel");
    await gm.tap("Enemy");
    await gm.tap("Pikeman");
    await inspect(gm, "gm-setup");
    await gm.tap("Lobby");
    await inspect(gm, "gm-lobby");
    const invitation = await gm.page.getByRole("textbox", { name: "The invitation’s link" }).inputValue();
    const ana = await Device.open(invitation);
    await ana.page.getByRole("textbox").fill("Ana");
    await ana.tap("Join in");
    await ana.tap("Join as Brawler");
    await gm.tap("The GM’s screen");

    if (size === PHONE) await drag(gm, "D3", "E4");
    else await (await gm.find("D3")).dragTo(gm.button("E4"));
    await gm.find(/^E4, .*Brigand/);
    await gm.tap("E4");
    await inspect(gm, "gm-token");
    await gm.tap("Place");
    await inspect(gm, "gm-placing");
    await gm.button("E4").press("ArrowLeft");
    await gm.page.keyboard.press("Enter");
    await gm.find(/^D4, .*Brigand/);

    await gm.tap(/^C3$/);
    await gm.tap("Change");
    await inspect(gm, "gm-place");
    await gm.tap(/^trap$/);
    await gm.find("C3, trap");
    await gm.tap("Start");

    const life = async () => Number(/(\d+) li/.exec(await (await gm.find(/^D4, .*Brigand/)).ariaSnapshot())?.[1]);
    const whole = await life();
    await gm.tap("D4");
    await gm.tap("Rulings");
    await inspect(gm, "gm-rulings");
    await gm.tap("−3");
    await expect.poll(life).toBe(whole - 3);
    await gm.tap("Undo");
    await expect.poll(life).toBe(whole);
    await gm.tap("Table");
    await inspect(gm, "gm-table");
    await gm.tap("Close");

    await gm.tap("Players’ view");
    await gm.find("GM’s view");
    await inspect(gm, "gm-looking");
    const heard = gm.received.length;
    await gm.page.reload();
    await gm.find(/Brawler/);
    for (const seen of [await gm.read(), JSON.stringify([gm.received.slice(heard), ana.received.at(-1)])])
      expect(seen).not.toMatch(/trap|Brigand/);
    await gm.tap("GM’s view");
    await gm.tap(/^D4, .*Brigand/);
    await gm.tap("Reveal");
    await ana.find(/^D4, .*Brigand/);
  },
);

test("the manual's first evening: from the editor to a door under fog, a ruling and its undoing", async () => {
  const board = await TestBoard.start();
  const gm = await Device.open(await board.hostLink());
  const tap = async (...names: (string | RegExp)[]) => {
    for (const name of names) await gm.tap(/^[A-Z]\d$/.test(String(name)) ? new RegExp(`^${name}(,|$)`) : name);
  };
  await tap(
    "Editor",
    "Dungeon (quest)",
    "B2",
    "E6",
    "G2",
    "K8",
    "Paint",
    /^door$/,
    "F4",
    "Paint",
    "heroes start",
    "B4",
  );
  await tap(/^Enemies$/, /^Goblin Life/, "H3", "H6", "J4", "Play it", "As its GM", "Invite others");

  const ana = await Device.open(await gm.dialog.getByRole("textbox").inputValue());
  await ana.page.getByRole("textbox").fill("Ana");
  await ana.tap("Join in");
  await ana.tap("Join as Warrior");
  await tap("Close", "Table", "Lock the table", /^Start$/);
  await ana.find(ana.heading("Your turn"));
  expect(JSON.stringify(ana.received)).not.toContain("Goblin");
  expect(
    await ana.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    ),
  ).not.toContain("/gm-");
  await gm.find("H3, Goblin");
  await inspect(gm, "evening-fog");

  await ana.tap("Explore");
  await ana.find(/^J4, Goblin/);
  await tap("Players’ view");
  await gm.find("GM’s view");
  await inspect(gm, "evening-players");
  await tap("GM’s view", "B2", "Change", /^chest$/, "Cancel");
  await gm.find("B2, chest");

  await tap(/^[A-Z]\d, Warrior/, "Rulings", "A mark");
  await gm.dialog.getByRole("textbox", { name: "Its name" }).fill("prone");
  await inspect(gm, "evening-mark");
  await tap("Done");
  const hero = () => ana.received.findLast((frame) => frame.kind === "table")?.table.pieces[0].about;
  await expect.poll(hero).toContain("prone");
  await tap("Undo");
  await expect.poll(hero).not.toContain("prone");
});
