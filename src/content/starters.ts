// The build runs this module, and bundles its result in its place: reading the files would be half of the bot's start.
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { asset } from "../engine/assets.ts";
import type { RuleSet } from "../engine/game/rule-set.ts";
import { RULE_SETS } from "../rules/index.ts";
import { contentOf, type Pack } from "./pack.ts";

const PACKS = asset("packs/");

const read = (file: string) => parse(readFileSync(new URL(file, PACKS), "utf8"));

/** Each adventure is a pack of its own in a subfolder, as are a game's talents, and so a pattern for others. */
const additions = readdirSync(PACKS, { recursive: true, encoding: "utf8" })
  .filter((file) => /[\\/].+yaml$/.test(file))
  .sort()
  .map(read);

/** The pack that comes with each game. */
export const STARTERS: readonly Pack[] = RULE_SETS.map(starterOf);

/** A starter pack is ours and tested, so its schemas only have to fill in the defaults. */
function starterOf(rules: RuleSet): Pack {
  const main = read(`${rules.name}.yaml`);
  // One that names no game is for all that have expeditions.
  const own = additions.filter((each) => (each.rules ? each.rules === rules.name : "premises" in rules.format));
  const content = contentOf(
    rules,
    (list) => rules.format[list]?.entry.array().parse([main, ...own].flatMap((each) => each[list] ?? [])) ?? [],
  );
  return { name: main.pack, rules: rules.name, content };
}
