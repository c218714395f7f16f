import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Environment } from "../commands/core/context.ts";
import { LANGUAGES } from "../engine/language.ts";
import { allOf, oneOf, say } from "../engine/phrase.ts";
import type { Call } from "../engine/request.ts";
import { callFor } from "../engine/request.ts";
import { RULE_SETS } from "../rules/index.ts";
import { IN_MEMORY, openDatabase } from "../storage/database.ts";
import { storeIn } from "../storage/store.ts";
import { Wording } from "../views/wording.ts";
import { Dispatcher } from "./dispatcher.ts";
import { botIn } from "./notices.ts";
import { standardFights } from "./standard-fights.ts";

const ACTIONS = 8;
/** Whoever is already playing comes first. */
const PAUSE_MS = 20;

/**
 * Plays a little of each game on a store of its own, so that reading the starter packs and messages, and compiling
 * the code, cost no user's first command.
 */
export async function warmUp(environment: Environment): Promise<void> {
  const scratch = openDatabase(IN_MEMORY);
  const dispatcher = new Dispatcher({ ...environment, store: storeIn(scratch) });
  for (const [index, { name: game }] of RULE_SETS.entries()) {
    const run = async (user: string, call: Call) => {
      const place = botIn({ id: randomUUID(), guild: "warm-up", channel: game }, LANGUAGES[index % LANGUAGES.length]);
      const caller = { ...place, user: { id: user, name: user } };
      await sleep(PAUSE_MS);
      await dispatcher.answer(caller, { kind: "command", ...call });
      return dispatcher.peek(caller);
    };
    for (const { user, call } of standardFights(game)[0]?.setup ?? []) await run(user, call);
    let fight = await run("gm", { name: "combat start", options: {} });
    for (let actions = 0; actions < ACTIONS && fight?.awaited[0]; actions += 1) {
      fight = await run(fight.userOf(fight.awaited[0]), callFor(fight.rules.choose(fight.state)));
    }
    await run("gm", { name: "combat status", options: {} });
  }
  for (const language of LANGUAGES) new Wording(language).plain(say("plain", { text: allOf([oneOf([1000, 2]), 3]) }));
  scratch.$client.close();
}
