import type { Content } from "../../engine/content.ts";
import type { Named } from "../../engine/names.ts";
import { byName, namesOf } from "../../engine/names.ts";
import type { Phrase } from "../../engine/phrase.ts";
import { say } from "../../engine/phrase.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { UserError } from "../../engine/user-error.ts";
import { installPack, watchPack } from "../../guilds/packs.ts";
import { RULE_SETS } from "../../rules/index.ts";
import type { Context } from "./context.ts";
import type { Reply, Slow } from "./reply.ts";
import { slowly } from "./reply.ts";

/** The game that is named, or else the channel's, or else the first. It must have the list. */
export function gameMeant({ latest }: Context, named: unknown, list = "spells"): RuleSet {
  const asked = RULE_SETS.find(({ name }) => name === named);
  if (asked && !asked.format[list]) throw new UserError(say("no-maps", { game: say(`game-${asked.name}`) }));
  return asked ?? RULE_SETS.find(({ name, format }) => name === latest?.rules && format[list]) ?? RULE_SETS[0];
}

/** Adds entries to a pack. `finish` is told what became of it, and of any entry of the same name. */
export function addToPack(
  context: Context,
  rules: RuleSet,
  pack: string | undefined,
  added: Partial<Content>,
  finish: (context: Context, told: Phrase[]) => Reply,
): Slow {
  const { services, store } = context;
  const { guild } = context.caller;
  const name = pack ?? `${rules.name}-saved`;
  const library = context.library(rules);
  const isKnown = (list: string, entry: Named) => list !== "creatures" && byName(entry.name, library[list] ?? []);
  const replaced = Object.entries(added).flatMap(([list, entries = []]) =>
    entries.filter((entry) => isKnown(list, entry)),
  );
  const replacing = [...new Set(namesOf(replaced))].map((each) => say("entry-replaced", { name: each }));
  const checkUnchanged = watchPack(store, guild, name);
  const extension = { name, rules: rules.name, added, installed: store.packs.all(guild) };
  return slowly(
    () => services.workers.run(guild, "extendPack", extension),
    (later, { pack, summary }) => {
      checkUnchanged();
      installPack(store, guild, pack);
      return finish(later, [...replacing, summary]);
    },
  );
}

/** Adds entries from the channel's fight to a pack. `usedBy` is the command that then offers them. */
export function saveIntoPack(
  context: Context,
  pack: string | undefined,
  added: Partial<Content>,
  usedBy: string,
): Slow {
  return addToPack(context, context.fight.rules, pack, added, (later, told) =>
    later.tellPrivately([say("packs-saved", { command: usedBy }), ...told]),
  );
}
