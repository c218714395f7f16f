import { expect, test } from "vitest";
import { Club, fileOf } from "../support/table.ts";

const ZED = "ana: /character create name:Zed from:Warrior";
/** Zed drinks his potion, and wins the goblin's 3 coins. */
const VICTORY = `
  gm: /combat new
  ana: /join character:Zed at:A1
  gm: /spawn enemy:Goblin at:B1
  gm: /combat start
  gm: /gm set who:Zed life:1
  ana: /use what:potion
  gm: /gm set who:Goblin life:0`;

const zedIn = (club: Club) => club.store.characters.of("guild", "ana")[0]?.creature;

test.each([
  ["quest", "Warrior"],
  ["seals", "Summoner"],
  ["warband", "Priest"],
])("%s: a character is made, edited, exported, deleted, imported and brought in", async (game, from) => {
  const club = await Club.after(`ana: /character create name:Zed from:${from} \n ana: /character edit name:zed life:9`);
  const zed = zedIn(club);
  expect((await club.play("ana: /character list")).text).toMatch(new RegExp(`Zed \\(${game}\\)\n.*Life 9`));
  for (const format of ["yaml", "json", "csv"]) {
    const file = fileOf(await club.play(`ana: /character export name:Zed format:${format}`));
    const upload = () => club.upload("ana", "character import", `Zed.${format}`, file, { rules: game });
    expect(await club.refusalOf(upload)).toContain("replace:true");
    await club.play("ana: /character delete name:Zed");
    expect((await upload()).ok).toBe(true);
    expect(zedIn(club)).toEqual(zed);
  }
  const { form } = await club.play("ana: /character edit name:Zed");
  await club.ask("ana", { kind: "form", id: form?.id ?? "", text: form?.text.replace("life: 9", "life: 8") ?? "" });
  expect(zedIn(club)).toEqual({ ...zed, life: 8 });
  expect((await club.play(`gm: /combat new rules:${game} \n ana: /join`)).heard).toMatch(/Zed joins.*\n.*Life 8/);
});

test("a character is its owner's, on one server", async () => {
  const club = await Club.after(`${ZED} \n gm: /combat new`);
  const { form } = await club.play("ana: /character edit name:Zed");
  await club.refusalOf(() => club.ask("bo", { kind: "form", id: form?.id ?? "", text: form?.text ?? "" }));
  for (const line of ["bo: /join character:Zed", "bo: /character delete name:Zed"]) await club.refusal(line);
  club.place = { guild: "elsewhere" };
  expect((await club.play("ana: /character list")).text).toContain("no characters");
});

test("a bad edit is explained, and saves nothing", async () => {
  const club = await Club.after(`${ZED} \n ana: /character create name:Yan from:Archer`);
  const [zed, { form }] = [zedIn(club), await club.play("ana: /character edit name:Zed")];
  expect(await club.refusal("ana: /character edit name:Zed stats:rnage=4")).toContain("range");
  expect(await club.refusal("ana: /character edit name:Zed rename:yan")).toContain("already have");
  expect(await club.refusalOf(() => club.ask("ana", { kind: "form", id: form?.id ?? "", text: "" }))).toContain("life");
  expect(zedIn(club)).toEqual(zed);
  await club.play("ana: /character edit name:Zed rename:Xan");
  expect(zedIn(club)).toEqual({ ...zed, name: "Xan" });
});

test("a user's characters are bounded", async () => {
  const club = new Club();
  for (let count = 0; count < 50; count += 1) await club.play(ZED.replace("Zed", `Zed ${count}`));
  expect(await club.refusal(ZED)).toContain("at most 50");
});

test("coins and potions carry over at the close, and go back on reopening", async () => {
  const club = await Club.after(`${ZED} \n ${VICTORY}`);
  expect(zedIn(club)).toMatchObject({ coins: 0, potions: 1 });
  expect((await club.play("ana: /loot")).heard).toContain("Zed now carries 🪙 3 and 🧪 0");
  await club.play("gm: /undo");
  expect(zedIn(club)).toMatchObject({ coins: 0, potions: 1 });
});

test("several fights each apply their difference, never below 0", async () => {
  const club = await Club.after(`${ZED} \n ${VICTORY}`);
  club.place = { channel: "thread" };
  await club.play(`${VICTORY} \n ana: /loot`);
  club.place = {};
  await club.play("ana: /loot");
  expect(zedIn(club)).toMatchObject({ coins: 6, potions: 0 });
  await club.play("ana: /character edit name:Zed coins:1 \n gm: /undo");
  expect(zedIn(club)).toMatchObject({ coins: 0, potions: 0 });
});

test("party:last brings saved characters as they are now, and ready-made ones afresh", async () => {
  const club = new Club();
  expect(await club.refusal("gm: /combat new party:last")).toContain("no earlier party");
  const withBo = VICTORY.replace("gm: /spawn", "bo: /join character:Archer name:Bo \n dice 6 6 1 1 \n gm: /spawn");
  await club.play(`${ZED} \n ${withBo} \n ana: /loot`);
  expect(await club.refusal("cy: /combat new party:last rules:seals")).toContain("played quest");
  await club.play("cy: /combat new party:last");
  expect([club.combatant("Zed"), club.combatant("Bo")]).toMatchObject([
    { life: 4, potions: 0 },
    { potions: 1, gold: 0 },
  ]);
  const { heard } = await club.play("cy: /combat end \n ana: /character delete name:Zed \n cy: /combat new party:last");
  expect(heard).toContain("Zed has been deleted");
});

test("party:last brings warband's teams", async () => {
  const club = await Club.gathered("warband");
  const report = () => club.table.rules.report(club.table.state);
  const before = report();
  await club.play("gm: /combat start \n gm: /combat end \n gm: /combat new party:last");
  expect(report()).toEqual(before);
});
