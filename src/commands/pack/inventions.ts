import { isDeepStrictEqual } from "node:util";
import type { Content } from "../../engine/content.ts";
import type { RuleSet } from "../../engine/game/rule-set.ts";
import { type Named, namesOf } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { indexOf } from "../../guilds/library.ts";
import { RULE_SETS } from "../../rules/index.ts";
import type { Context } from "../core/context.ts";
import { PackWork } from "../core/pack-work.ts";
import { type Reply, type Slow, slowly } from "../core/reply.ts";

/** The game that is named, or else the channel's, or else the first. It must have the list. */
export function gameMeant({ latest }: Context, named: unknown, list = "spells"): RuleSet {
  const asked = RULE_SETS.find(({ name }) => name === named);
  if (asked && !asked.format[list]) throw new UserError(say("no-maps", { game: say(`game-${asked.name}`) }));
  return asked ?? RULE_SETS.find(({ name, format }) => name === latest?.rules && format[list]) ?? RULE_SETS[0];
}

/** Adds entries to a pack. `finish` is told what became of it. `/undo` takes back an invention, and whatever replaces something. */
function addToPack(
  context: Context,
  rules: RuleSet,
  { pack: name = `${rules.name}-saved`, isInvention }: { pack: string | undefined; isInvention: boolean },
  added: Partial<Content>,
  finish: (context: Context, told: Phrase[]) => Reply,
): Slow {
  const { services, caller, call } = context;
  const known = indexOf(context.library(rules));
  const replaced = Object.entries(added).flatMap(([list, entries = []]) =>
    entries.filter((entry) => known(list, entry.name) && !isDeepStrictEqual(known(list, entry.name), entry)),
  );
  const replacing = [...new Set(namesOf(replaced))].map((each) => say("entry-replaced", { name: each }));
  const undoAs =
    isInvention || replaced.length > 0 ? { name: call.name, options: { name: call.options.name } } : undefined;
  const work = new PackWork(context);
  return slowly(
    () =>
      services.workers.run(caller.guild, "extendPack", { name, rules: rules.name, added, installed: work.installed }),
    (later, { pack, summary }) => {
      work.store(later, pack.name, pack, undoAs);
      return finish(later, [...replacing, summary, ...(undoAs ? [say("aside", { text: say("invention-undo") })] : [])]);
    },
  );
}

/** Adds a spell or a map that the caller has made up. */
export function invent(
  context: Context,
  rules: RuleSet,
  pack: string | undefined,
  { list, entry }: { list: "spells" | "maps"; entry: Named },
  finish: (context: Context, told: Phrase[]) => Reply,
): Slow {
  return addToPack(context, rules, { pack, isInvention: true }, { [list]: [entry] }, finish);
}

/** Adds entries from the channel's fight to a pack. `usedBy` is the command that then offers them. */
export function saveIntoPack(
  context: Context,
  pack: string | undefined,
  added: Partial<Content>,
  usedBy: string,
): Slow {
  return addToPack(context, context.fight.rules, { pack, isInvention: false }, added, (later, told) =>
    later.tellPrivately([say("packs-saved", { command: usedBy }), ...told]),
  );
}
