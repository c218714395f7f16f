import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SKIRMISH } from "../commands/scripts.ts";
import { khumaar, scratchFolder } from "../support/bot.ts";
import { fileOf, TestServer } from "../support/test-server.ts";

function folderWith(files: Record<string, string | Buffer>): string {
  const folder = scratchFolder();
  mkdirSync(join(folder, "scripts"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const resultsOf = (stdout: string) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("play --json prints a line a command, from a script as Notepad saves it", async () => {
  const script = `gm: /pass\ngm: /pack import file:rats.csv\ngm: /pack import file:gone.csv${SKIRMISH}\ndice 6 6 6 1 2\nana: tap Attack Goblin`;
  const cwd = folderWith({
    "scripts/fight.txt": Buffer.from(`\ufeff${script.replaceAll("\n", "\r\n")}`, "utf16le"),
    "scripts/rats.csv": "name,life,attack,defence,move\nRat,1,1,1,1",
  });
  const { code, stdout, stderr } = await khumaar(["play", "scripts/fight.txt", "--json"], { cwd });
  const results = resultsOf(stdout);
  expect([code, stderr]).toEqual([0, ""]);
  expect(results.map(({ ok }) => ok)).toEqual([false, true, false, true, true, true, true, true, true]);
  const text = expect.stringContaining("/combat new");
  expect(results[0]).toEqual({ ok: false, text, choices: [], diceLeft: 0, state: null, adventure: null });
  expect(results.at(-1).choices).toEqual(
    expect.arrayContaining([{ label: "Pass", command: "/pass as:Bo" }, { label: "More…" }]),
  );
  expect(results.at(-1)).toMatchObject({
    diceLeft: 1,
    state: { phase: "fight", round: 1, active: "Bo", winner: null },
  });
  expect(readdirSync(cwd)).toEqual(["scripts"]);
});

test("--database keeps a fight and its buttons, --files its picture and record, and verify checks that", async () => {
  const cwd = scratchFolder();
  const play = (input: string, ...more: string[]) => khumaar(["play", "--seed", "1", ...more], { cwd, input });
  const opening = "gm: /combat new encounter:Goblin Ambush\nana: /join\ngm: /combat start";
  const [kept, plain] = await Promise.all([play(opening, "--database", "kept.db"), play(opening)]);
  expect(kept).toEqual(plain);
  const rest = "ana: tap Pass\nnonsense\ngm: /combat status\n/combat end\n/combat export";
  const second = await play(rest, "--database", "kept.db", "--files", "out");
  expect(second).toMatchObject({ code: 1, stdout: expect.stringContaining("Warrior passes") });
  expect(second.stderr).toContain("nonsense");
  expect(readdirSync(join(cwd, "out"))).toEqual(["fight-1.json", "map-001.png", "turn-001.png", "turn-002.png"]);
  const [good, bad] = await Promise.all([
    khumaar(["verify", "out/fight-1.json"], { cwd }),
    khumaar(["verify", "out/map-001.png"], { cwd }),
  ]);
  const hashes = good.stdout.match(/[0-9a-f]{64}/g) ?? [];
  expect([good.code, bad.code, hashes.length]).toEqual([0, 1, 2]);
  for (const hash of hashes) expect(kept.stdout + second.stdout).toContain(hash);
});

test("/combat odds names the heroes at risk among a crowd, and changes nothing", async () => {
  const input =
    "gm: /combat new\nana: /join\nbo: /join character:Knight\ngm: /spawn enemy:Goblin count:12\n/combat odds";
  const [before, odds] = resultsOf((await khumaar(["play", "--json"], { input })).stdout).slice(-2);
  expect(odds.text).toMatch(/\d+% ± [\d.]+: \w+ win.*round \d.*Likeliest to fall: \S+ (Warrior|Knight).*autopilot/s);
  expect(odds.state).toEqual(before.state);
});

test("simulate counts its fights, the same for the same seed, and needs a fight that can start", async () => {
  const cwd = folderWith({ "fight.txt": SKIRMISH, "empty.txt": "gm: /combat new" });
  const simulate = (file: string) => khumaar(["simulate", file, "--fights", "50", "--seed", "1", "--json"], { cwd });
  const [first, second, empty] = await Promise.all(["fight.txt", "fight.txt", "empty.txt"].map(simulate));
  const result = JSON.parse(first?.stdout ?? "");
  expect(Object.keys(result)).toEqual(["fights", "wins", "unfinished", "commands", "seconds"]);
  expect(result.wins.heroes + (result.wins.enemies ?? 0) + result.unfinished).toBe(50);
  expect(JSON.parse(second?.stdout ?? "")).toEqual({ ...result, seconds: expect.any(Number) });
  expect(empty).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("cannot start") });
});

test.each([
  ["quest", "sk"],
  ["seals", "de"],
  ["warband", "fr"],
])("demo plays %s to its end, in %s", async (game, language) => {
  const { code, stdout, stderr } = await khumaar(["demo", "--rules", game, "--language", language, "--seed", "1"]);
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/🎲.*(🏁|🏆)/s);
});

test("pack check prints a pack as it was read, or lists its errors", async () => {
  const table = "name;life;attack;defense;move\nRat;1;1;1;1";
  const cwd = folderWith({ "good.csv": table, "bad.csv": table.replace("Rat;1", "Rat;x") });
  const [good, bad] = await Promise.all([
    khumaar(["pack", "check", "good.csv", "--json"], { cwd }),
    khumaar(["pack", "check", "bad.csv"], { cwd }),
  ]);
  expect(JSON.parse(good.stdout)).toMatchObject({ pack: "good", creatures: [{ name: "Rat", defence: 1 }] });
  expect(bad).toMatchObject({ code: 1, stdout: expect.stringMatching(/row 2.*life/i) });
});

const RAID = `pack: raid
rules: quest
adventures:
  - name: Raid
    scenes:
      - { name: Gate, story: Rats., fight: { map: Forest Road, enemies: [{ enemy: Bog Rat }], won: Feast, lost: Flight } }
      - { name: Feast, story: You win., ending: true }
      - { name: Flight, story: You run., ending: true }`;
const RATS = "name,life,attack,defence,move\nBog Rat,1,1,1,1";

test("pack check takes several files, of which later ones may refer to earlier ones", async () => {
  const cwd = folderWith({ "rats.csv": RATS, "raid.yaml": RAID });
  const check = (...files: string[]) => khumaar(["pack", "check", ...files], { cwd });
  expect(await check("rats.csv", "raid.yaml")).toMatchObject({ code: 0, stdout: expect.stringMatching(/rats.*raid/s) });
  expect(await check("raid.yaml", "rats.csv")).toMatchObject({ code: 1, stdout: expect.stringContaining("Bog Rat") });
});

test.each([
  ["Ana", "Flight", "enemies"],
  ["Bog Rat", "Feast", "heroes"],
])("when %s falls and the adventure ends in %s, play --json has the %s as winner", async (who, scene, winner) => {
  const input = `gm: /pack import file:rats.csv
    gm: /pack import file:raid.yaml
    gm: /adventure start name:Raid difficulty:easy
    ana: /join character:Warrior name:Ana
    ana: /adventure choose option:begin
    ana: /adventure choose option:fight
    gm: /gm set who:${who} life:0
    ana: /loot`;
  const { stdout } = await khumaar(["play", "--json", "--seed", "1"], {
    cwd: folderWith({ "rats.csv": RATS, "raid.yaml": RAID }),
    input,
  });
  expect(resultsOf(stdout).at(-1)).toMatchObject({ adventure: { scene, over: true }, state: { winner } });
});

test("in production, a missing token is a failure, with how to get one", async () => {
  const { code, stderr } = await khumaar([], { env: { NODE_ENV: "production" } });
  expect(stderr).toMatch(/DISCORD_TOKEN.*khumaar board/s);
  expect(code).toBe(1);
});

test("a record with a non-breaking space in it verifies", async () => {
  const cwd = scratchFolder();
  const server = await TestServer.after("gm: /combat new");
  await server.run("ana", "join", { name: "Sir\u00a0Ana" });
  writeFileSync(join(cwd, "record.json"), fileOf(await server.play("gm: /combat end \n gm: /combat export")));
  expect(await khumaar(["verify", "record.json"], { cwd })).toMatchObject({ code: 0, stderr: "" });
});
