import { expect } from "vitest";
import { TestBoard } from "../web/test-board.ts";
import { Device, test } from "./device.ts";
import { inspect } from "./inspection.ts";

test.for([
  { locale: "en-US", pick: "Pick an adventure", menu: "Menu", turn: "Your turn" },
  { locale: "sk-SK", pick: "Vyber si dobrodružstvo", menu: "Ponuka", turn: "Si na rade" },
  { locale: "de-AT", pick: "Wähle ein Abenteuer", menu: "Menü", turn: "Du bist dran" },
  { locale: "fr-CA", pick: "Choisis une aventure", menu: "Menu", turn: "À toi" },
])("a browser set to $locale is led into its first fight in that language", async ({ locale, pick, menu, turn }) => {
  const board = await TestBoard.start();
  const phone = await Device.open(await board.hostLink(), { locale });
  const { page } = phone;
  await phone.find(phone.heading(pick));
  await phone.tap(page.getByRole("button").first());
  await phone.tap(page.getByRole("group").getByRole("button").first());
  await phone.tap(phone.main);
  await inspect(phone, `scene-${locale}`);
  await phone.tap(phone.main);
  await phone.find(phone.heading(turn));
  await phone.find(menu);
  await inspect(phone, `fight-${locale}`);
  expect(await page.locator("html").getAttribute("lang")).toBe(locale.slice(0, 2));
});
