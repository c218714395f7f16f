import { expect, test } from "vitest";
import { parse } from "yaml";
import { Club, fileOf, GAMES } from "../support/table.ts";

const packOf = (name: string, life: number) => `
pack: ${name}
rules: quest
creatures:
  - { name: Goblin, life: ${life}, attack: 1, defence: 1, move: 1 }`;

const importing = (club: Club, text: string, user = "admin") => club.upload(user, "pack import", "pack.yaml", text);

test("packs need Manage Server or the GM role", async () => {
  const club = await Club.after("admin: /settings gm-role role:keepers");
  expect(await club.refusalOf(() => importing(club, packOf("mine", 9), "ana"))).toContain("Manage Server");
  club.place = { roles: ["keepers"] };
  expect((await importing(club, packOf("mine", 9), "ana")).text).toContain("mine (quest): 1 creature");
  expect(await club.refusal("ana: /settings gm-role")).toContain("Manage Server");
});

test("a server's pack wins on a name, and changing it leaves a running fight alone", async () => {
  const club = new Club();
  await importing(club, packOf("mine", 9));
  await club.play("gm: /combat new \n gm: /spawn enemy:Goblin name:First");
  expect((await importing(club, packOf("MINE", 5))).text).toContain("replaces");
  await club.play("gm: /spawn enemy:Goblin name:Second");
  expect(fileOf(await club.play("admin: /pack remove name:mine"))).toContain("life: 5");
  await club.play("gm: /spawn enemy:Goblin name:Third \n ana: /join \n gm: /undo");
  expect(["First", "Second", "Third"].map((name) => club.combatant(name)?.life)).toEqual([9, 5, 2]);
  expect((await club.play("admin: /pack list")).text).toContain("no packs of its own");
});

test.each(GAMES)("%s: an export is read back to the same content", async (game) => {
  const club = new Club();
  const exported = async () => fileOf(await club.play(`admin: /pack export name:${game}-starter`));
  const file = await exported();
  expect((await importing(club, file)).text).toContain("imported");
  expect(parse(await exported())).toEqual(parse(file));
});

test("a bad pack is refused whole, and a server's packs are bounded", async () => {
  const club = new Club();
  const refusal = await club.refusalOf(() => importing(club, packOf("bad", 0).replace("attack", "atack")));
  expect(refusal).toMatch(/life.*atack|atack.*life/s);
  for (let count = 0; count < 50; count += 1) await importing(club, packOf(`pack ${count}`, 1));
  expect(await club.refusalOf(() => importing(club, packOf("one more", 1)))).toContain("at most 50");
  expect((await importing(club, packOf("pack 0", 2))).ok).toBe(true);
  expect(club.store.packs.summaries("guild")).toHaveLength(50);
});

test.each([
  ["quest", "attack:2 defence:1 move:4"],
  ["seals", "attack:2 defence:4 move:4 stats:actions=2"],
  ["warband", "defence:1 stats:value=3 speed=2 faction=mud"],
])("%s: a one-off enemy needs no file, and can be saved", async (game, stats) => {
  const club = await Club.after(`admin: /combat new rules:${game}`);
  expect(await club.refusal("admin: /spawn enemy:Mud Thing")).toContain("life:3");
  await club.play(`
    admin: /spawn enemy:Mud Thing life:7 ${stats}
    admin: /pack save-enemy who:Mud Thing
    admin: /combat end
    gm: /combat new rules:${game}
    gm: /spawn enemy:mud thing`);
  expect(club.combatant("Mud Thing")?.life).toBe(7);
});

test.each([
  ["quest", "Goblin"],
  ["seals", "Brigand"],
])("%s: a map and its enemies are saved as an encounter", async (game, enemy) => {
  const club = await Club.after(`
    admin: /combat new rules:${game} map:9x7
    admin: /gm terrain at:D1:D4 C5
    admin: /spawn enemy:${enemy} count:2 at:H2
    admin: /spawn enemy:${enemy} life:30 at:H5
    admin: /spawn enemy:${enemy} life:40 at:H6
    admin: /spawn enemy:${enemy} name:Lurker hidden:true at:F6`);
  const sight = () => {
    const { rules, state, channel } = club.table;
    return [rules.report(state), rules.scene(state, channel)];
  };
  const before = sight();
  await club.play(
    "admin: /pack save-encounter name:The Den \n admin: /combat end \n gm: /combat new encounter:the den",
  );
  expect(sight()).toEqual(before);
  expect(await club.refusal("admin: /pack save-encounter name:Stolen")).toContain("Only this fight’s GM");
});
