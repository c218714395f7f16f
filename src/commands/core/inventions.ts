import type { Content } from "../../engine/content.ts";
import type { Named } from "../../engine/names.ts";
import { byName, namesOf } from "../../engine/names.ts";
import type { Phrase } from "../../engine/phrase.ts";
import { say } from "../../engine/phrase.ts";
import { lineOf } from "../../engine/request.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { UserError } from "../../engine/user-error.ts";
import type { Invention } from "../../fights/details.ts";
import { noteSideEffect } from "../../fights/side-effects.ts";
import { installPack, parsePack, storedPack, watchPack } from "../../guilds/packs.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { isPackKeeper } from "./access.ts";
import type { Context } from "./context.ts";
import type { Reply, Slow } from "./reply.ts";
import { slowly } from "./reply.ts";

/** The game that is named, or else the channel's, or else the first. It must have the list. */
export function gameMeant({ latest }: Context, named: unknown, list = "spells"): RuleSet {
  const asked = RULE_SETS.find(({ name }) => name === named);
  if (asked && !asked.format[list]) throw new UserError(say("no-maps", { game: say(`game-${asked.name}`) }));
  return asked ?? RULE_SETS.find(({ name, format }) => name === latest?.rules && format[list]) ?? RULE_SETS[0];
}

function packMeant(rules: RuleSet, named: string | undefined): string {
  return named ?? `${rules.name}-saved`;
}

/** Adds entries to a pack. `finish` is told what became of it, and of any entry of the same name. */
function addToPack(
  context: Context,
  rules: RuleSet,
  pack: string | undefined,
  added: Partial<Content>,
  finish: (context: Context, told: Phrase[]) => Reply,
): Slow {
  const { services, store } = context;
  const { guild } = context.caller;
  const name = packMeant(rules, pack);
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

/** Adds one entry, which the GM of the channel's fight can then `/undo`. */
export function invent(
  context: Context,
  rules: RuleSet,
  named: string | undefined,
  { list, entry }: { list: "spells" | "maps"; entry: Named },
  finish: (context: Context, told: Phrase[]) => Reply,
): Slow {
  const { store, caller, call } = context;
  const summary = () => byName(packMeant(rules, named), store.packs.summaries(caller.guild));
  const before = store.packs.get(caller.guild, summary()?.name ?? "");
  const entries = (before && parsePack(before).content[list]) ?? [];
  const old = byName(entry.name, entries);
  const replaced = old && { index: entries.indexOf(old), entry: old };
  return addToPack(context, rules, named, { [list]: [entry] }, (later, told) => {
    const pack = summary();
    if (!pack || later.latest?.gm !== caller.user.id) return finish(later, told);
    const command = lineOf({ name: call.name, options: { name: entry.name } });
    noteSideEffect(later.fight, { invention: { command, pack: pack.name, hash: pack.hash, list, replaced } });
    return finish(later, [...told, say("aside", { text: say("invention-undo") })]);
  });
}

/** A pack that has changed since stays as it is, since something in it may need the invention by now. */
export function undoInvention(context: Context, { command, pack: name, hash, list, replaced }: Invention): Phrase {
  const { packs } = context.store;
  const { guild } = context.caller;
  const stored =
    packs.summaries(guild).some((each) => each.name === name && each.hash === hash) && packs.get(guild, name);
  if (!stored || !isPackKeeper(context)) return say("invention-stays", { command });
  const pack = parsePack(stored);
  const others = (pack.content[list] ?? []).slice(0, -1);
  const content = { ...pack.content, [list]: replaced ? others.toSpliced(replaced.index, 0, replaced.entry) : others };
  if (Object.values(content).every((entries) => entries.length === 0)) packs.remove(guild, name);
  else installPack(context.store, guild, storedPack({ ...pack, content }));
  return say("undone", { command });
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
