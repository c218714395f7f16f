import { expect } from "vitest";
import { readPack } from "../../src/content/reading/read-pack.ts";
import { orThrow } from "../../src/engine/user-error.ts";
import { TestBoard } from "../web/test-board.ts";
import { Device, test, WIDE } from "./device.ts";
import { inspect } from "./inspection.ts";

const place = (name: string) => new RegExp(`^${name}(,|$)`);

test("from nothing, a dungeon of two rooms and five enemies takes under 40 taps, outlasts a reload, exports and plays", async () => {
  const board = await TestBoard.start();
  const phone = await Device.open(await board.hostLink());
  let taps = 0;
  /** Whatever is out of view costs a swipe as well. */
  const tap = async (...names: (string | RegExp)[]) => {
    for (const name of names) {
      const target = await phone.find(name);
      const isInView = await target.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      taps += isInView ? 1 : 2;
      await phone.tap(target);
    }
  };
  const loaded = () =>
    phone.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await loaded()).not.toContain("editor");

  await tap("Editor");
  await phone.find("Dungeon (quest)");
  expect(await loaded()).toContain("editor");
  await inspect(phone, "editor-picker");
  await tap("Dungeon (quest)", place("B2"), place("E6"), place("G2"), place("K8"), "Paint");
  await inspect(phone, "editor-brushes");
  // The map has been scrolled to K8, and its rows are still named.
  const row = await phone.page.locator(".of-rows > b", { hasText: "8" }).boundingBox();
  expect(row?.x).toBe(0);
  await tap(/^door$/, place("F4"), "Paint", "heroes start", place("B4"));

  await phone.page.reload();
  await phone.find("F4, door");
  await tap("Enemies");
  await inspect(phone, "editor-enemies");
  await tap(/^Goblin Life/, place("E2"), place("E6"), place("H3"), place("H6"), "Enemies", "Wolf", place("J4"));
  await tap(place("J4"), "Hidden");
  await inspect(phone, "editor-enemy");
  await tap("Close");
  await phone.find(/^Wins \d+\/10/);
  await inspect(phone, "editor-dungeon");
  await tap(/^Save$/);
  await phone.find("Saved");

  expect(taps).toBeLessThan(40);

  await phone.tap("Name, size");
  await inspect(phone, "editor-settings");
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.tap("Download")]);
  const chunks = await (await download.createReadStream()).toArray();
  const file = { name: download.suggestedFilename(), bytes: Buffer.concat(chunks) };
  const { content } = orThrow(readPack(file, { installed: [] })).pack;
  expect(content.maps).toMatchObject([
    {
      name: "My Dungeon",
      theme: "dungeon",
      fog: true,
      rows: [
        "############",
        "#....#.....#",
        "#....#.....#",
        "#H...+.....#",
        "#....#.....#",
        "#....#.....#",
        "######.....#",
        "######.....#",
        "############",
      ],
    },
  ]);
  const goblins = ["E2", "E6", "H3", "H6"].map((at) => ({ enemy: "Goblin", at }));
  expect(content.encounters).toEqual([
    { name: "My Dungeon", map: "My Dungeon", enemies: [...goblins, { enemy: "Wolf", at: "J4", hidden: true }] },
  ]);

  await phone.tap("Play it");
  await inspect(phone, "editor-play");
  await phone.tap("Against the bot");
  await phone.tap("Join as Warrior");
  await phone.tap(/^Start$/);
  await phone.find(phone.heading("Your turn"));
  await phone.find("B4, Warrior");
  await phone.find("F4, door");
});

test("on a laptop a mouse paints hexes, a creature is made, and what was typed outlasts its link", async () => {
  const board = await TestBoard.start();
  const laptop = await Device.open(await board.link("admin: /pack edit"), WIDE);
  const { page } = laptop;
  const drag = async (from: string, to: string) => laptop.button(place(from)).dragTo(laptop.button(place(to)));
  await inspect(laptop, "editor-picker");
  await laptop.tap("Open ground (seals)");
  await laptop.tap(/^Room/);
  await drag("G3", "J6");
  await laptop.find("F2, wall");
  await laptop.tap("Undo");
  await laptop.find(/^F2$/);
  await laptop.tap("Redo");
  await laptop.tap(/^door$/);
  await laptop.tap(place("F4"));
  await laptop.tap(/^fire$/);
  await drag("B7", "C7");
  await laptop.find("C7, fire");
  await laptop.tap(/^trap$/);
  await laptop.tap(place("D4"));
  await laptop.tap(place("D4"));
  await page.getByLabel("What it does").fill("damag 2");
  await laptop.find(laptop.dialog.getByText(/D4.*damage 2/s));
  await page.getByLabel("What it does").fill("damage 2");
  await laptop.tap("Close");

  await laptop.tap(/^Enemies$/);
  await laptop.tap("New creature");
  await laptop.tap(/^Brigand Life/);
  await page.getByRole("textbox", { name: "Name" }).fill("Bog Hag");
  await page.getByRole("textbox", { name: "Move" }).fill("99");
  await laptop.find(laptop.dialog.getByText(/Bog Hag › Move.*from 0 to 50/));
  await inspect(laptop, "editor-creature");
  await page.setViewportSize({ width: 360, height: 640 });
  await inspect(laptop, "editor-creature");
  await page.setViewportSize(WIDE.viewport);

  board.now += 2 * 3600_000;
  await page.getByRole("textbox", { name: "Move" }).fill("3");
  await laptop.find(page.getByText("This browser has kept your drafts."));
  await laptop.visit(await board.link("admin: /pack edit"));
  await laptop.tap(/^Enemies$/);
  await laptop.tap("Bog Hag");
  expect(await page.getByRole("textbox", { name: "Move" }).inputValue()).toBe("3");
  await laptop.tap("Place it");
  await laptop.tap(place("H4"));
  await drag("H4", "I5");
  await laptop.tap("I5, Bog Hag");
  await page.getByLabel("Waits for the door at").selectOption("F4");
  await laptop.tap("Close");
  await laptop.tap("Goal");
  await page.getByLabel("Enemy to defeat").selectOption("I5");
  await inspect(laptop, "editor-goal");
  await laptop.tap("Close");
  await laptop.find(/^Wins/);
  await inspect(laptop, "editor-hexes");
  await laptop.tap(/^Wins/);
  await inspect(laptop, "editor-odds");
  await laptop.tap("Close");

  await laptop.tap("Play it");
  await laptop.tap("As its GM");
  await expect
    .poll(() => laptop.received.findLast((frame) => frame.kind === "table")?.table.pieces)
    .toMatchObject([{ name: "Bog Hag" }]);
  await laptop.find("I5, Bog Hag");
  const { messages } = await board.attempt("admin: /pack export name:seals-saved");
  const { content } = orThrow(readPack(messages[0].file, { installed: [] })).pack;
  expect(content).toMatchObject({
    creatures: [{ name: "Bog Hag", move: 3 }],
    maps: [{ legend: { a: { trap: [{ damage: 2 }] }, b: { elements: ["fire"] } } }],
    encounters: [{ enemies: [{ enemy: "Bog Hag", at: "I5", door: "F4" }], goal: { defeat: "Bog Hag" } }],
  });
});

test("in German, a starter's encounter is opened and changed, and its unsaved draft waits while another is begun", async () => {
  const board = await TestBoard.start();
  const phone = await Device.open(`${await board.hostLink()}/editor`, { locale: "de-DE" });
  await phone.tap(phone.page.getByText("Eine Begegnung öffnen"));
  await phone.page.getByRole("searchbox").fill("uberfall der");
  await inspect(phone, "editor-search");
  await phone.tap(phone.page.locator("details[open] .card").first());
  await phone.tap(/^I4, /);
  await phone.page.getByLabel("Kommt in Runde").fill("1");
  await phone.find(phone.dialog.getByText("I4 › Kommt in Runde"));
  await inspect(phone, "editor-problem");
  await phone.tap("Schließen");
  await phone.find("Zu beheben");
  await inspect(phone, "editor-german");
  await phone.tap("Neu oder öffnen");
  await phone.tap(phone.button("Verlies").first());
  await phone.tap("Neu oder öffnen");
  await phone.tap(/noch nicht gespeichert/);
  await phone.find(/^I4, .*kommt später/);
});
