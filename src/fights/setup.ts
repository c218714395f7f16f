import type { Content } from "../engine/content.ts";
import { openFight } from "../engine/game/decide.ts";
import type { Order } from "../engine/game/orders.ts";
import type { Opening, RuleSet } from "../engine/game/rule-set.ts";
import { byName, type Find } from "../engine/names.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import { orThrow } from "../engine/user-error.ts";
import { holdsSecret, isPackKeeper, libraryFor } from "../guilds/library.ts";
import type { Change } from "./change.ts";
import type { Fight, FightContext } from "./fight.ts";

// How a fight was set up, so that it can be set up again: on another map, or for a rematch.

const MOST_STEPS = 200;

export type OpeningOptions = Omit<Opening, "houseRules">;

/** A fight's first state, and the orders that its encounter brings. */
export interface Stage {
  readonly state: unknown;
  readonly orders: readonly Order[];
  /** With the encounter under its exact name. */
  readonly opening: OpeningOptions;
  /** Where the orders find what they name. */
  readonly library: Content;
  readonly hasSecrets: boolean;
}

/**
 * A fight is made only of what the caller may know, with three exceptions: a secret encounter or adventure that is
 * asked for by its whole name, an expedition, and a fight with secrets that is being set up `again`.
 */
export function stage(
  { services, caller }: Pick<FightContext, "services" | "caller">,
  rules: RuleSet,
  options: OpeningOptions,
  find: Find,
  again?: Fight,
): Stage {
  const settings = services.store.settings.of(caller.guild);
  const all = libraryFor(services.store, caller.guild, rules);
  const [list, typed] = options.adventure ? ["adventures", options.adventure] : ["encounters", options.encounter];
  const asked = typed === undefined ? undefined : byName(typed, all.whole[list] ?? []);
  const isWhole =
    options.expedition ||
    isPackKeeper(caller, settings) ||
    again?.details.hasSecrets ||
    (asked && !all.open[list]?.includes(asked));
  const library = isWhole ? all.whole : all.open;
  const { used: pieces = [], ...opened } = orThrow(
    openFight(rules, { ...options, houseRules: settings.houseRules }, library, find),
  );
  const encounter = options.encounter && orThrow(find(options.encounter, library.encounters ?? [], "encounter")).name;
  const map = options.map && find(options.map, library.maps ?? [], "map");
  const used = {
    adventures: options.adventure,
    encounters: encounter,
    maps: map && "name" in map ? map.name : undefined,
  };
  const hasSecrets =
    again?.details.hasSecrets ||
    (all.whole !== all.open && pieces.some(({ list, name }) => holdsSecret(rules, all, list, name))) ||
    (library === all.whole && Object.entries(used).some(([each, name]) => name && holdsSecret(rules, all, each, name)));
  return { ...opened, opening: { ...options, encounter }, library, hasSecrets };
}

/** Notes how a fight is set up, and gives its first orders. */
export function setUp(change: Change, { opening, orders, library, hasSecrets }: Stage): void {
  const { details } = change.fight;
  details.setup = [...details.setup, { entry: details.head.last + 1, opening }].slice(-MOST_STEPS);
  details.hasSecrets ||= hasSecrets;
  for (const order of orders) change.order(order, library);
}

/** Notes an order that shapes the map or the GM's side before the start. */
export function noteDirection(fight: Fight, order: Order): void {
  const { details, standing } = fight;
  const isOnGmSide =
    "who" in order && order.verb !== "leave" && byName(order.who ?? "", fight.rosterFor(fight.row.gm))?.owner === null;
  const shapes = order.verb === "spawn" || order.verb === "terrain" || isOnGmSide;
  if (shapes && standing.phase === "setup" && details.setup.length < MOST_STEPS) {
    details.setup.push({ entry: details.head.last + 1, order });
  }
}

/** There is none for a fight that the first release opened. */
export function setupOf({ details: { setup } }: Fight): { opening: OpeningOptions; orders: Order[] } | undefined {
  const last = setup.findLastIndex(({ opening }) => opening);
  const opening = setup[last]?.opening;
  return opening && { opening, orders: setup.slice(last).flatMap(({ order }) => order ?? []) };
}

/** Gives the GM's earlier orders again. One that no longer works, as on a smaller map, is left out. */
export function repeatDirections(change: Change, orders: readonly Order[], library: Content): void {
  for (const order of orders) {
    noteDirection(change.fight, order);
    if (change.tryOrder(order, library)) continue;
    // A hidden enemy's name is not for the channel.
    if (order.verb === "spawn") (order.hidden ? change.secrets : change.story).push(leftOut(order.name ?? order.enemy));
  }
}

export function leftOut(name: string): Phrase {
  return say("setup-left-out", { name });
}
