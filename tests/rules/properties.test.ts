import assert from "node:assert/strict";
import { describe, expect, it } from "vitest";
import { starterPack } from "../../src/content/library.ts";
import type { Content } from "../../src/engine/content.ts";
import { openFight } from "../../src/engine/game/decide.ts";
import type { Order } from "../../src/engine/game/orders.ts";
import type { RuleSet } from "../../src/engine/game/rule-set.ts";
import { LEVELS } from "../../src/engine/levels.ts";
import { findByName } from "../../src/engine/names.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { sized } from "../support/length.ts";
import { RandomOrders, USERS } from "../support/random-orders.ts";
import { SeededRandom } from "../support/seeded-random.ts";
import { WatchedFight } from "../support/watched-fight.ts";

/** For a longer search: `FIGHTS=1000 npx vitest run properties --testTimeout 0`. */
const FIGHTS = Number(process.env.FIGHTS ?? sized(5, 20));
/** Further fights are played until every verb has been accepted. */
const MOST_FIGHTS = 30;
const MOST_STEPS = 200;

interface Progress {
  won: number;
  refused: number;
  readonly verbs: Set<string>;
}

/** A prepared encounter, a cramped map where the game has maps, or the game's default. */
function openAtRandom(
  rules: RuleSet,
  library: Content,
  random: SeededRandom,
  seeksShop: boolean,
): { state: unknown; orders: Order[] } {
  const houseRules = rules.houseRules.filter(() => random.percent(40));
  const { encounters = [], adventures = [] } = library;
  const prepared = [
    ...(seeksShop ? [] : encounters).map(({ name }) => ({ encounter: name })),
    ...adventures.flatMap(({ name }) => Array(3).fill({ adventure: name })),
  ];
  const place = prepared.length > 0 && (seeksShop || random.percent(55)) ? random.pick(prepared) : { map: "6x5" };
  const placed = openFight(rules, { houseRules, ...place }, library, findByName);
  const opened = placed instanceof Refusal ? openFight(rules, { houseRules }, library, findByName) : placed;
  assert(!(opened instanceof Refusal), "The game does not open with its defaults");
  return opened;
}

const CELLAR = {
  name: "Cellar",
  fog: true,
  legend: {},
  rows: ["H..#...#..$", "H..+...+...", "H..#.#.#.EE", "#.##.#.##S#", "#......%..E"],
};

/** Every third fight on a map is under fog from the start. The further ones are left for the verbs of adventures. */
function openInFog(rules: RuleSet, library: Content, seed: number): { state: unknown; orders: Order[] } | undefined {
  if (!rules.verbs.fog || seed % 3 !== 2 || seed > FIGHTS) return undefined;
  const opened = openFight(rules, { houseRules: [], map: CELLAR.name }, { ...library, maps: [CELLAR] }, findByName);
  assert(!(opened instanceof Refusal), "The game does not open under fog");
  return opened;
}

function playAtRandom(rules: RuleSet, library: Content, seed: number, progress: Progress): void {
  const random = new SeededRandom(seed);
  /** A verb that no fight has accepted yet goes first, so that a few fights reach them all. */
  const isUntried = ({ verb }: Pick<Order, "verb">) => verb in rules.verbs && !progress.verbs.has(verb);
  /** A shop lies behind fights, which few adventures get past by chance. */
  const seeksShop = () => seed > FIGHTS && isUntried({ verb: "buy" });
  const { state, orders: opening } =
    openInFog(rules, library, seed) ?? openAtRandom(rules, library, random, seeksShop());
  const fight = new WatchedFight(rules, library, state, `seed ${seed}`);
  const anyOrder = new RandomOrders(rules, library, state, random);
  const attempt = (order: Order): boolean => {
    const objection = fight.do(order);
    if (objection) progress.refused += 1;
    else progress.verbs.add(order.verb);
    return !objection;
  };

  const users = USERS.slice(0, random.between(2, rules.sides.gmActsForPlayers ? 4 : 3));
  const [meddling, piloting] = [random.pick([3, 10, 25]), random.pick([30, 70, 90])];

  const step = (): void => {
    fight.checkViews(random);
    const legal = fight.checkOptions(random);
    const { phase } = rules.standing(state);
    const wild = random.maybe(anyOrder, 15)?.action();
    if (wild) {
      const isListed = legal.some(({ verb, actor }) => verb === wild.verb && actor === wild.actor);
      assert(!attempt(wild) || isListed, "An action was accepted, though no option has its verb");
    } else if (phase === "fight" && seeksShop()) {
      attempt({ verb: "end" });
    } else if (random.percent(phase === "fight" || phase === "story" ? meddling : 40)) {
      attempt(anyOrder.direction(isUntried));
    } else if (phase === "story" && !rules.fitting?.isDue(state)) {
      const { ways = [], purchases = [] } = rules.adventuring?.(state)?.page ?? {};
      const bought = purchases.length > 0 ? random.maybe(random.pick(purchases), 70) : undefined;
      if (bought) assert(attempt({ verb: "buy", who: bought.hero, item: bought.name }), "A listed ware was refused");
      else if (ways.length === 0 || !attempt({ verb: "choose", option: random.pick(ways).name })) attempt(newcomer());
    } else if (phase === "setup" || phase === "story") {
      if (rules.fitting?.goalOf(state)) assert(attempt(anyOrder.fit()), "A plan was refused");
      if (!attempt({ verb: "start", surprise: random.maybe(true, 25) })) attempt(newcomer());
    } else if (phase === "fight" || legal.length > 0) {
      const isPiloted = phase === "fight" && random.percent(piloting);
      const action =
        legal.find(isUntried) ?? (isPiloted ? rules.choose(state, random.pick(LEVELS)) : random.among(legal));
      assert(attempt(action), "A listed option was refused");
    } else {
      attempt({ verb: "loot" });
    }
  };
  const newcomer = () =>
    rules.sides.gmActsForPlayers && random.percent(60) ? anyOrder.spawn() : anyOrder.join(random.pick(users));

  try {
    for (const order of opening) assert(attempt(order), "An encounter's own order was refused");
    for (const user of users) attempt(anyOrder.join(user));
    for (let more = random.between(1, 4); more > 0; more -= 1) attempt(newcomer());
    for (let steps = 0; steps < MOST_STEPS && rules.standing(state).phase !== "over"; steps += 1) step();
    fight.checkViews(random);
    if (rules.standing(state).phase === "over") assert(!attempt(anyOrder.direction()), "A closed fight was changed");
    fight.checkHistory();
  } catch (failure) {
    const last = fight.orders.slice(-6).map((order) => JSON.stringify(order));
    throw new Error(`Seed ${seed}, order ${fight.orders.length}, after\n${last.join("\n")}`, { cause: failure });
  }
  if (rules.standing(state).winner ?? rules.adventuring?.(state)?.lastWinner) progress.won += 1;
}

describe.each(RULE_SETS.map((rules) => [rules.name, rules] as const))("%s, played at random", (_, rules) => {
  it("keeps every promise of a rule set at every step", () => {
    const library = starterPack(rules).content;
    const progress: Progress = { won: 0, refused: 0, verbs: new Set() };
    const unused = () => Object.keys(rules.verbs).filter((verb) => !progress.verbs.has(verb));
    for (let seed = 1; seed <= FIGHTS || (seed <= MOST_FIGHTS && unused().length > 0); seed += 1) {
      playAtRandom(rules, library, seed, progress);
    }

    expect(unused(), "verbs that were never accepted").toEqual([]);
    expect(progress.won, "fights that somebody won").toBeGreaterThanOrEqual(Math.floor(FIGHTS / 4));
    expect(progress.refused, "refusals").toBeGreaterThan(FIGHTS);
  }, 900_000);
});
