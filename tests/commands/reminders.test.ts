import { expect, test } from "vitest";
import { Club, GAMES } from "../support/table.ts";
import { DUEL, SKIRMISH } from "./scripts.ts";

const HOUR = 3_600_000;
const REMINDERS = "admin: /settings reminders after:1h pass:3 hours";

async function after(club: Club, hours: number): Promise<string> {
  club.now += hours * HOUR;
  return (await club.upkeep.nudges()).map(({ card }) => `${card.text} ${card.ping?.text}`).join("\n");
}

test("by default a fight waits for ever", async () => {
  const club = await Club.after(SKIRMISH);
  expect(await after(club, 24 * 3650)).toBe("");
  await club.play("ana: tap Pass");
});

test.each(GAMES)("%s: whoever is awaited is reminded once, and later passed for", async (game) => {
  const club = await Club.gathered(game);
  await club.play(`gm: /combat start \n ${REMINDERS}`);
  const { standing } = club.table;
  expect(await after(club, 0.5)).toBe("");
  expect(await after(club, 0.5)).toContain(`<@${club.awaited}>, the fight is still waiting`);
  expect(await after(club, 1)).toBe("");
  expect(await after(club, 1)).toContain("Time is up");
  expect(club.table.standing).not.toEqual(standing);
  await club.play("gm: /undo");
  expect(club.table.standing).toEqual(standing);
});

test("after the bot was down, the reminder still comes well before the pass", async () => {
  const club = await Club.after(`${REMINDERS} \n ${SKIRMISH}`);
  expect(await after(club, 100)).toContain("still waiting");
  expect(await after(club, 1)).toBe("");
});

test("an absent GM is waited for once, however many enemies there are", async () => {
  const club = await Club.after(`${SKIRMISH.replace("at:B1", "count:5")} \n ana: /pass \n bo: /pass`);
  await club.play("admin: /settings reminders pass:1h");
  await after(club, 1);
  expect(club.table.standing).toMatchObject({ round: 2, active: "Ana" });
});

test("an unanswered reaction is declined", async () => {
  const club = await Club.after(
    `admin: /settings reminders pass:1h \n ${DUEL} \n ana: /pass \n dice 6 6 \n gm: /attack`,
  );
  await after(club, 1);
  expect(club.table.standing).toMatchObject({ waitingFor: null, active: "Brigand" });
});

test("a deserted fight is left in peace, until somebody plays", async () => {
  const club = await Club.after(`admin: /settings reminders pass:1h \n ${SKIRMISH}`);
  for (let turn = 0; turn < 3; turn += 1) expect(await after(club, 1)).toContain("Time is up");
  expect(await after(club, 100)).toBe("");
  await club.play("ana: /pass");
  expect(await after(club, 1)).toContain("Time is up");
});

test("times are checked, and can be turned off", async () => {
  const club = await Club.after(`${REMINDERS} \n ${SKIRMISH}`);
  expect(await club.refusal("admin: /settings reminders after:soon")).toContain("30m");
  expect(await club.refusal("admin: /settings reminders after:2d")).toContain("longer");
  await club.play("admin: /settings reminders after:off pass:off");
  expect(await after(club, 100)).toBe("");
});

test("the log tells a returning player all since their last turn", async () => {
  const club = await Club.after(`${SKIRMISH.replace("at:B1", "count:12")} \n ana: /pass \n bo: /pass`);
  await club.play("gm: /pass\n".repeat(12));
  const { text, heard } = await club.play("ana: /combat log");
  expect(text).toMatch(/^Your last turn, and all since:\nAna passes.\nBo passes.*Goblin 12 passes.*Ana’s turn.$/s);
  expect(heard).toBe("");
});

test("a missing permission is named once", async () => {
  const club = new Club();
  club.place = { lacks: ["attach"] };
  expect((await club.play("gm: /combat new")).heard).toContain("Attach Files");
  expect((await club.play("ana: /join")).heard).not.toContain("Attach Files");
});
