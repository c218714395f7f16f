import assert from "node:assert/strict";
import { describe, expect, it } from "vitest";
import type { Content } from "../../src/engine/content.ts";
import { openFight } from "../../src/engine/decide.ts";
import { findByName } from "../../src/engine/names.ts";
import type { Order } from "../../src/engine/orders.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import type { RuleSet } from "../../src/engine/rule-set.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { libraryOf } from "../support/drill.ts";
import { RandomOrders, USERS } from "../support/random-orders.ts";
import { WatchedFight } from "../support/watched-fight.ts";
import { Whim } from "../support/whim.ts";

/** For a longer search: `FIGHTS=1000 npx vitest run properties --testTimeout 0`. */
const FIGHTS = Number(process.env.FIGHTS ?? 20);
const MOST_STEPS = 200;

interface Progress {
  won: number;
  refused: number;
  readonly verbs: Set<string>;
}

/** A prepared encounter, a cramped map where the game has maps, or the game's default. */
function openAtRandom(rules: RuleSet, library: Content, whim: Whim): { state: unknown; orders: Order[] } {
  const houseRules = rules.houseRules.filter(() => whim.percent(40));
  const { encounters = [] } = library;
  const place = encounters.length > 0 && whim.percent(35) ? { encounter: whim.pick(encounters).name } : { map: "6x5" };
  const placed = openFight(rules, { houseRules, ...place }, library, findByName);
  const opened = placed instanceof Refusal ? openFight(rules, { houseRules }, library, findByName) : placed;
  assert(!(opened instanceof Refusal), "The game does not open with its defaults");
  return opened;
}

function playAtRandom(rules: RuleSet, library: Content, seed: number, progress: Progress): void {
  const whim = new Whim(seed);
  const { state, orders } = openAtRandom(rules, library, whim);
  const fight = new WatchedFight(rules, library, state, `seed ${seed}`);
  const random = new RandomOrders(rules, library, state, whim);
  const attempt = (order: Order): boolean => {
    const objection = fight.do(order);
    if (objection) progress.refused += 1;
    else progress.verbs.add(order.verb);
    return !objection;
  };
  const users = USERS.slice(0, whim.between(2, rules.sides.gmActsForPlayers ? 4 : 3));
  const [meddling, piloting] = [whim.pick([3, 10, 25]), whim.pick([30, 70, 90])];

  const step = (): void => {
    fight.checkViews(whim);
    const legal = fight.checkOptions(whim);
    const { phase } = rules.standing(state);
    const wild = whim.maybe(random, 15)?.action();
    if (wild) {
      const isListed = legal.some(({ verb, actor }) => verb === wild.verb && actor === wild.actor);
      assert(!attempt(wild) || isListed, "An action was accepted, though no option has its verb");
    } else if (whim.percent(phase === "fight" ? meddling : 40)) {
      attempt(random.direction());
    } else if (phase === "setup") {
      if (!attempt({ verb: "start", surprise: whim.maybe(true, 25) })) attempt(newcomer());
    } else if (phase === "fight" || legal.length > 0) {
      const action = phase === "fight" && whim.percent(piloting) ? rules.choose(state) : whim.among(legal);
      assert(attempt(action), "A listed option was refused");
    } else {
      attempt({ verb: "loot" });
    }
  };
  const newcomer = () =>
    rules.sides.gmActsForPlayers && whim.percent(60) ? random.spawn() : random.join(whim.pick(users));

  try {
    for (const order of orders) assert(attempt(order), "An encounter's own order was refused");
    for (const user of users) attempt(random.join(user));
    for (let more = whim.between(1, 4); more > 0; more -= 1) attempt(newcomer());
    for (let steps = 0; steps < MOST_STEPS && rules.standing(state).phase !== "over"; steps += 1) step();
    fight.checkViews(whim);
    if (rules.standing(state).phase === "over") assert(!attempt(random.direction()), "A closed fight was changed");
    fight.checkHistory();
  } catch (failure) {
    const last = fight.orders.slice(-6).map((order) => JSON.stringify(order));
    throw new Error(`Seed ${seed}, order ${fight.orders.length}, after\n${last.join("\n")}`, { cause: failure });
  }
  if (rules.standing(state).winner !== null) progress.won += 1;
}

describe.each(RULE_SETS.map((rules) => [rules.name, rules] as const))("%s, played at random", (_, rules) => {
  it("keeps every promise of a rule set at every step", () => {
    const library = libraryOf(rules);
    const progress: Progress = { won: 0, refused: 0, verbs: new Set() };
    for (let seed = 1; seed <= FIGHTS; seed += 1) playAtRandom(rules, library, seed, progress);

    const verbs = Object.keys(rules.verbs);
    const unused = verbs.filter((verb) => !progress.verbs.has(verb));
    expect(unused.length, `never accepted: ${unused.join(", ")}`).toBeLessThanOrEqual(verbs.length / 5);
    expect(progress.won, "fights that somebody won").toBeGreaterThanOrEqual(FIGHTS / 4);
    expect(progress.refused, "refusals").toBeGreaterThan(FIGHTS);
  });
});
