import { starterPack } from "../src/content/library.ts";
import { quickDice, total } from "../src/engine/dice.ts";
import { namesOf } from "../src/engine/names.ts";
import type { Call } from "../src/engine/request.ts";
import { callFor, lineOf } from "../src/engine/request.ts";
import type { RuleSet } from "../src/engine/rule-set.ts";
import { aftermathHint } from "../src/fights/hint.ts";
import { IN_MEMORY, openDatabase } from "../src/storage/database.ts";
import { storeIn } from "../src/storage/store.ts";
import { Session } from "../src/terminal/session.ts";

export interface Played {
  taps: number;
  fights: number;
  lost: number;
}

/**
 * Plays an adventure as newcomers would: any way on, whatever they can afford, and the novice's choice in a fight.
 * A choice that is not on the newest message takes a second tap.
 */
export async function playAdventure(rules: RuleSet, name: string, size: number, seed: number): Promise<Played> {
  const session = new Session({
    store: storeIn(openDatabase(IN_MEMORY)),
    language: "en",
    folder: ".",
    seed: String(seed),
  });
  const played = { taps: 0, fights: 0, lost: 0 };
  const dice = quickDice(seed);
  const any = <T>(items: readonly T[]) => items[total(dice.draw(items.length)) - 1];
  const run = async (call: Call) => {
    const isShown = session.offers.to("ana")[0]?.some((choice) => choice.call && lineOf(choice.call) === lineOf(call));
    // A walk at somebody is shown under their name, and not the place's.
    played.taps += isShown || call.name === "move" ? 1 : 2;
    if (!(await session.run("ana", call)).ok) throw new Error(`${lineOf(call)} was refused in ${name}`);
  };

  await run({ name: "adventure start", options: { name } });
  const heroes = namesOf(rules.joinable(starterPack(rules).content));
  for (let index = 0; index < size; index += 1)
    await run({ name: "join", options: { character: heroes[(seed + index) % heroes.length] } });

  for (let fight = session.fight; fight && !fight.row.over; fight = session.fight) {
    const page = fight.adventuring?.page;
    const purchase = page?.purchases.length ? any(page.purchases) : undefined;
    if (purchase) await run({ name: "adventure buy", options: { item: purchase.name, as: purchase.hero } });
    else if (page) await run({ name: "adventure choose", options: { option: any(page.ways)?.name } });
    else if (fight.standing.phase === "fight") await run(callFor(rules.choose(fight.state, "novice")));
    else {
      const { option } = aftermathHint(fight, fight.awaited);
      await run(option ? callFor(option.action) : { name: "loot", options: {} });
    }
    const after = session.fight?.adventuring;
    if ((page && page.ways[0]?.name !== "fight") || !after?.page) continue;
    played.fights += 1;
    played.lost += Number(after.lastWinner !== "heroes");
  }
  return played;
}
