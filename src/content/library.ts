import { type Content, firstOfEachName } from "../engine/content.ts";
import type { RuleSet } from "../engine/game/rule-set.ts";
import { contentOf, type Pack } from "./pack.ts";
import { STARTERS } from "./starters.ts";

/** The pack that comes with a game. */
export function starterPack(rules: RuleSet): Pack {
  const pack = STARTERS.find((each) => each.rules === rules.name);
  if (!pack) throw new Error(`The game ${rules.name} has no starter pack`);
  return pack;
}

/** All that a server can use in one game. On a name, an earlier pack wins over a later one, and any over the starter. */
export function libraryOf(rules: RuleSet, own: readonly Pack[]): Content {
  const starter = starterPack(rules);
  const packs = own.filter((pack) => pack.rules === rules.name);
  if (packs.length === 0) return starter.content;
  return contentOf(rules, (list) => firstOfEachName([...packs, starter].flatMap(({ content }) => content[list] ?? [])));
}
