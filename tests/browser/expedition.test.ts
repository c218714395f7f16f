import { TestBoard } from "../web/test-board.ts";
import { Device, test } from "./device.ts";
import { inspect } from "./inspection.ts";

test("an expedition is opened from the start page, and its first fork leads to a map", async () => {
  const board = await TestBoard.start();
  const phone = await Device.open(await board.hostLink());
  await phone.tap("Expedition (quest)");
  await phone.tap(/Warrior/);
  await phone.find("Begin");
  await inspect(phone, "expedition-gathering");
  await phone.tap("Begin");
  await phone.find(phone.page.getByRole("main").getByText("a hard fight"));
  await inspect(phone, "expedition-fork");
  await phone.tap(phone.page.locator("button[data-style=good]").last());
  await phone.find("To battle");
  await inspect(phone, "expedition-place");
  await phone.tap("To battle");
  await phone.find(/^[A-Z]\d, Warrior/);
  await inspect(phone, "expedition-fight");
});
