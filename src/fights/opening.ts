import type { Content } from "../engine/content.ts";
import { openFight } from "../engine/decide.ts";
import { languageOf } from "../engine/language.ts";
import { LIMITS } from "../engine/limits.ts";
import type { Named } from "../engine/names.ts";
import { byName, finder } from "../engine/names.ts";
import type { Order } from "../engine/orders.ts";
import type { Phrase } from "../engine/phrase.ts";
import { say } from "../engine/phrase.ts";
import type { Opening, RuleSet } from "../engine/rule-set.ts";
import { sha256 } from "../engine/seed.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import { charactersOf } from "../guilds/characters.ts";
import { libraryFor } from "../guilds/packs.ts";
import { Change } from "./change.ts";
import { commit } from "./commit.ts";
import { newDetails } from "./details.ts";
import type { FightContext } from "./fight.ts";
import { Fight } from "./fight.ts";
import type { Outcome } from "./outcomes.ts";

/** Opens a fight in the caller's channel, with the caller as its GM. `last` is a fight whose party comes along. */
export function createFight(
  context: Omit<FightContext, "fight">,
  rules: RuleSet,
  options: Omit<Opening, "houseRules">,
  last: Fight | undefined,
): Outcome {
  const { services, caller } = context;
  const { store } = services;
  const { guild, channel, language } = caller;
  if (store.fights.countLive(guild) >= LIMITS.openFights) {
    throw new UserError(say("too-many-fights", { most: LIMITS.openFights }));
  }
  const settings = store.settings.of(guild);
  const library = libraryFor(store, guild, rules);
  const { name } = services.translatorFor({ language: languageOf(settings.language ?? language), givenNames: [] });
  const opening = { ...options, houseRules: settings.houseRules };
  const { state, orders } = orThrow(openFight(rules, opening, library, finder(name)));

  const seed = services.dice.newSeed(`fight after ${store.fights.latest(guild, channel)?.id ?? 0}`);
  const fresh = { over: false, live: true, nudgeAt: null, tracker: null, details: "" };
  const row = store.fights.add({ guild, channel, rules: rules.name, gm: caller.user.id, language, ...fresh });
  const change = new Change(context, new Fight(services, row, newDetails(seed, services.now()), state, settings));

  change.story.push(...introductionOf(change.fight));
  for (const order of orders) change.order(order, library);
  if (last) bringParty(change, last, library);
  change.story.push(say("fight-invitation"), say("seed-promised", { hash: sha256(seed) }));
  return commit(change, "order");
}

function introductionOf({ row, rules, settings }: Fight): Phrase[] {
  const houseRules = rules.houseRules.filter((rule) => settings.houseRules.includes(rule));
  return [
    say("fight-opened", {
      gm: { user: row.gm },
      game: say(`game-${rules.name}`),
      about: say(`game-${rules.name}-about`),
    }),
    ...houseRules.map((rule) => say("aside", { text: say(`house-rule-${rule}`) })),
  ];
}

/** Saved characters come as they are now, with what the last fight paid them. */
function bringParty(change: Change, last: Fight, library: Content): void {
  const { fight, story } = change;
  if (last.rules !== fight.rules) {
    throw new UserError(say("last-party-other-game", { game: say(`game-${last.rules.name}`) }));
  }
  const orders = last.rules.party(last.state);
  if (orders.length === 0) throw new UserError(say("no-last-party"));
  // The names of those who do not come along stay behind, where an erasure finds them.
  fight.keepAsGiven(...last.locale.givenNames.filter((name) => JSON.stringify(orders).includes(JSON.stringify(name))));
  for (const order of orders) {
    const saved = order.saved && change.context.services.store.characters.get(fight.row.guild, order.saved.id);
    if (order.saved && !saved) story.push(say("last-party-without", { name: order.name ?? order.character }));
    else change.order({ ...order, saved: saved && { id: saved.id, creature: saved.creature } }, library);
  }
}

type Joinable = Named & Pick<Order<"join">, "saved">;

/** The caller's own characters for this game, which win on a name, and then the ready-made ones. */
export function joinableFor({ fight, caller, services }: FightContext): Joinable[] {
  const own = charactersOf(services.store, caller)
    .filter(({ rules }) => rules === fight.rules)
    .map(({ id, name, creature }): Joinable => ({ name, saved: { id, creature } }));
  const readyMade = fight.rules.joinable(fight.library).map(({ name }) => ({ name }));
  return [...own, ...readyMade.filter(({ name }) => !byName(name, own))];
}
