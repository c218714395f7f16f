// Writes what this release stores and exports into the named folder of tests/fixtures, for later releases to open.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { standardFights } from "../src/app/standard-fights.ts";
import type { Fight } from "../src/fights/fight.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { copyDatabase } from "../src/storage/copy.ts";
import { IN_MEMORY, openDatabase } from "../src/storage/database.ts";
import { FixtureServer } from "../tests/storage/fixture-server.ts";

const PACK = `pack: marsh
rules: quest
creatures:
  - { name: Bog Imp, icon: 👿, life: 6, attack: 1, defence: 2, move: 3, coins: 5, spells: [Mud Ball] }
spells:
  - { name: Mud Ball, uses: 2, range: 3, effects: [{ damage: 1 }, { bonus: { move: -1 }, rounds: 2 }] }
maps:
  - name: Causeway
    theme: river
    legend: { $: { chest: { coins: 3, potions: 1 } }, ^: { trap: [{ damage: 1 }] } }
    rows: ["H.~~#.$", "H.^.+.E", "H.~~#.E"]
adventures:
  - name: The Lantern
    scenes:
      - { name: Dusk, story: The lantern is gone., gift: { coins: 12 }, choice: [{ label: Follow, next: Stall }] }
      - name: Stall
        story: A heron has things to sell.
        shop:
          wares:
            - { name: Stilts, price: 4, gear: { move: 1 } }
            - { name: Tonic, price: 3, potions: 1 }
            - { name: Muddy Scroll, price: 5, spell: Mud Ball }
          next: Fog
      - { name: Fog, story: Which way?, roll: { need: 7, won: Crossing, lost: Reeds } }
      - { name: Reeds, story: You sleep in the reeds., rest: { next: Crossing } }
      - name: Crossing
        story: An imp has it.
        fight:
          map: Causeway
          enemies: [{ enemy: Bog Imp, name: Thief }, { enemy: Goblin, round: 4 }]
          goal: { defeat: Thief }
          won: Home
          lost: Home
      - { name: Home, story: There is light again., ending: true }
`;
/** Enough for a state to be rebuilt from a snapshot other than the first, and from the events after it. */
const ENTRIES = 20;

const folder = fileURLToPath(new URL(`../tests/fixtures/${process.argv[2] ?? ""}`, import.meta.url));
if (existsSync(folder)) {
  console.error(`${folder} is already there, and a release's fixtures never change. Name a new folder, such as v3.`);
  process.exit(1);
}

const db = openDatabase(IN_MEMORY);
const server = new FixtureServer(db);

async function setUp(channel: string, game: string): Promise<void> {
  for (const { user, call } of standardFights(game)[0]?.setup ?? [])
    await server.run(channel, user, call.name, call.options);
}

await server.run("lobby", "gm", "pack import", { file: { name: "marsh.yaml", bytes: Buffer.from(PACK) } });
await server.run("lobby", "gm", "settings reminders", { after: "2d" });
await server.run("lobby", "ana", "character create", { name: "Vesna", from: "Knight" });

await setUp("closed", "quest");
await server.run("closed", "gm", "combat start");
const record = await server.finish("closed");

const games = RULE_SETS.map(({ name }) => name);
for (const game of games) await setUp(game, game);
await server.run("quest", "ana", "join", { character: "Vesna" });
await server.run("quest", "gm", "spawn", { enemy: "Bog Imp", count: 2 });
for (const game of games) {
  await server.run(game, "gm", "combat start");
  await server.playUntil(game, ({ details }) => details.head.last >= ENTRIES);
}
await server.playUntil("seals", ({ standing }) => standing.waitingFor !== null);

await server.run("warband", server.fight("warband").rosterFor(null)[0]?.owner ?? "", "band save", {
  name: "Old Guard",
});

const ADVENTURES: Record<string, (fight: Fight) => boolean> = {
  shop: ({ adventuring }) => adventuring?.scene === "Stall",
  adventure: ({ standing }) => standing.round === 2,
};
for (const [channel, isFarEnough] of Object.entries(ADVENTURES)) {
  await server.run(channel, "gm", "adventure start", { name: "The Lantern" });
  await server.run(channel, "gm", "join", { character: "Warrior" });
  await server.tapUntil(channel, isFarEnough);
}
await server.run("shop", "gm", "adventure buy", { item: "Stilts" });

const { messages } = await server.run("lobby", "gm", "pack export", { name: "marsh" });
const statesIn = (channels: string[]) =>
  `${JSON.stringify(Object.fromEntries(channels.map((channel) => [channel, server.state(channel)])), null, 2)}\n`;

mkdirSync(folder, { recursive: true });
copyDatabase(db.$client, join(folder, "khumaar.db"));
writeFileSync(join(folder, "states.json"), statesIn(games));
writeFileSync(join(folder, "adventures.json"), statesIn(Object.keys(ADVENTURES)));
writeFileSync(join(folder, "record.json"), record);
writeFileSync(join(folder, "pack.yaml"), messages[0]?.file?.bytes ?? "");
console.log(`Wrote ${folder}`);
