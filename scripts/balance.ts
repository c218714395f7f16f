// Prints how the starter packs' fights come out when the autopilot plays every side.
import { standardFights } from "../src/app/standard-fights.ts";
import { marginOf } from "../src/engine/simulation.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { IN_MEMORY, openDatabase } from "../src/storage/database.ts";
import { storeIn } from "../src/storage/store.ts";
import { Session } from "../src/terminal/session.ts";
import { oddsOf } from "../src/terminal/simulate.ts";

const FIGHTS = 2000;

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

console.log(
  "| Game | Fight | The party, or the first band, wins | Its pack says | Unfinished |\n|---|---|--:|--:|--:|",
);
for (const { name: game } of RULE_SETS) {
  for (const { name, stated, setup } of standardFights(game)) {
    const session = new Session({ store: storeIn(openDatabase(IN_MEMORY)), language: "en", folder: "." });
    for (const { user, call } of setup) await session.run(user, call);
    if (!session.fight) throw new Error(`${name} could not be opened`);
    const { wins, unfinished } = oddsOf(session.fight, FIGHTS, "balance");
    const [firstSide] = session.fight.rules.sides.contenders(session.fight.state);
    const won = wins.get(firstSide) ?? 0;
    const chance = `${percent(won / FIGHTS)} ± ${(marginOf(won, FIGHTS) * 100).toFixed(1)}`;
    console.log(`| ${[game, name, chance, stated ? `${stated}%` : "", percent(unfinished / FIGHTS)].join(" | ")} |`);
  }
}
