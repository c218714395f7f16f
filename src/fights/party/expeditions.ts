// Which expedition comes next, and how deep a party may go.

import { sha256 } from "../../engine/dice/seed.ts";
import type { Expedition, RuleSet } from "../../engine/game/rule-set.ts";
import { LIMITS } from "../../engine/limits.ts";
import { byName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { charactersOf, type OwnCharacter } from "../../heroes/characters.ts";
import { deepestWon } from "../../heroes/feats.ts";
import { RULE_SETS } from "../../rules/index.ts";
import type { Fight, FightContext } from "../fight.ts";
import { setupOf } from "../setup.ts";
import { lastWithParty, partyOfChannel } from "./last-party.ts";
import { savedPartyOf } from "./party.ts";

export const EXPEDITION_GAMES: readonly RuleSet[] = RULE_SETS.filter(({ openingOptions }) =>
  openingOptions.includes("expedition"),
);

interface Asked {
  readonly depth?: number;
  readonly rules?: string;
  readonly seed?: string;
}

/** The deepest that is open to these heroes. */
export function depthFor(heroes: readonly OwnCharacter[]): number {
  return Math.min(deepestWon(heroes) + 1, LIMITS.depth);
}

/** Fills in what was not asked for. `last` is a fight whose party comes along. */
export function planExpedition(
  context: Omit<FightContext, "fight">,
  asked: Asked,
  last: Fight | undefined,
): { rules: RuleSet; expedition: Expedition } {
  const { services, caller } = context;
  const party = last ? savedPartyOf(last).map(({ hero }) => hero) : partyOfChannel(context);
  const game = asked.rules ?? (last ?? party[0])?.rules.name ?? "";
  const rules = byName(game, EXPEDITION_GAMES) ?? RULE_SETS[0];
  const ofGame = (heroes: readonly OwnCharacter[]) => heroes.filter((hero) => hero.rules === rules);

  const depth = asked.depth ?? depthFor(ofGame(party));
  // The caller may be bringing heroes of their own to another channel.
  const own = charactersOf(services.store, { guild: caller.guild, user: caller.user });
  const deepest = depthFor(ofGame([...party, ...own]));
  if (depth > deepest) throw new UserError(say("expedition-too-deep", { depth, deepest }));

  const seed = asked.seed === undefined ? nextSeed(context) : seedOf(asked.seed);
  return { rules, expedition: { depth, seed } };
}

/** Seeds in a row are dealt from the same decks, so the one after the last repeats the least of it. */
function nextSeed(context: Omit<FightContext, "fight">): number {
  const { services, caller } = context;
  const last = lastWithParty(context);
  const before = last && setupOf(last)?.opening.expedition;
  if (before) return (before.seed + 1) % SEEDS;
  const latest = services.store.fights.latest(caller.guild, caller.channel);
  return seedOf(services.dice.newSeed(`expedition after ${latest?.id ?? 0}`));
}

const SEEDS = 1_000_000;

/** Any text stands for a number, which is all that is kept of it. */
function seedOf(typed: string): number {
  return /^\d{1,6}$/.test(typed) ? Number(typed) : Number.parseInt(sha256(typed).slice(0, 12), 16) % SEEDS;
}
