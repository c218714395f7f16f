import type { Pack } from "../../content/pack.ts";
import { byName } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { parsePack } from "../../guilds/packs.ts";
import { charactersOf } from "../../heroes/characters.ts";
import { editCharacter, importCharacter } from "../../heroes/editing.ts";
import { ruleSetNamed } from "../../rules/index.ts";
import { charactersMessage } from "../../views/screens/saved.ts";
import { type Command, command } from "../core/command.ts";
import { game } from "../core/common-options.ts";
import type { Context } from "../core/context.ts";
import { file, flag, required } from "../core/options.ts";
import { type Reply, replyWith, slowly } from "../core/reply.ts";

export const characterImport: Command = command({
  name: "character import",
  access: "anyone",
  options: { file: required(file("character-file")), rules: game("import-rules"), replace: flag("import-replace") },
  run(context, { file, rules, replace = false }) {
    const { services, store, caller, wording } = context;
    const task = { file, rules, language: wording.language, installed: store.packs.all(caller.guild) };
    return slowly(
      () => services.workers.run(caller.guild, "readCharacters", { ...task, seesSecrets: context.isPackKeeper }),
      (later, { pack, notes }) => importCharacters(later, parsePack(pack), notes, replace),
    );
  },
});

function importCharacters(context: Context, pack: Pack, notes: readonly Phrase[], replace: boolean): Reply {
  const { creatures, ...others } = pack.content;
  if (creatures.length === 0 || Object.values(others).some((list) => list.length > 0))
    throw new UserError(say("not-characters"));
  const rules = ruleSetNamed(pack.rules);
  for (const creature of creatures) {
    const old = byName(creature.name, charactersOf(context.store, context.caller));
    if (old && !replace) throw new UserError(say("character-would-be-replaced", { name: old.name }));
    // Keeping the row lets the fights that it is in still pay it.
    if (old?.rules === rules) editCharacter(context.store, old, creature, context.library(rules));
    else {
      if (old) context.store.characters.remove(context.caller.guild, old.id);
      importCharacter(context.store, context.caller, rules, creature, context.library(rules));
    }
  }
  const imported = creatures.map((creature) => ({ rules, creature }));
  return replyWith(
    charactersMessage(
      context.wording.language,
      [say("characters-imported", { count: creatures.length }), ...notes],
      imported,
    ),
  );
}
