import type { Creature } from "../../engine/content.ts";
import { LIMITS } from "../../engine/limits.ts";
import { byName, findByName, type Named } from "../../engine/names.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { describeBlock } from "../../engine/stat-block.ts";
import { ruleSetNamed } from "../../rules/index.ts";
import type { Character } from "../../storage/characters.ts";
import { Wording } from "../../views/wording.ts";
import type { Context } from "../core/context.ts";
import { type OptionSpec, required, text } from "../core/options.ts";
import { must, refused } from "../core/refused.ts";
import type { Reply } from "../core/request.ts";

export function ownCharacters({ store, caller }: Context): (Character & Named)[] {
  return store.characters
    .of(caller.guild, caller.user.id)
    .map((character) => ({ ...character, name: character.creature.name }));
}

export const characterName: OptionSpec<string> = required(
  text("character-name", (context) => ownCharacters(context).map(({ name }) => ({ label: name, value: name }))),
);

export function ownCharacter(context: Context, typed: string): Character & Named {
  const own = ownCharacters(context);
  if (own.length === 0) throw refused("no-characters");
  return must(findByName(typed, own, "character"));
}

export function checkNameIsFree(context: Context, name: string, except?: number): void {
  const namesake = byName(name, ownCharacters(context));
  if (namesake && namesake.id !== except) throw refused("character-exists", { name: namesake.name });
}

export function addCharacter(context: Context, rules: string, creature: Creature): void {
  const { store, caller } = context;
  checkNameIsFree(context, creature.name);
  if (ownCharacters(context).length >= LIMITS.charactersPerUser) {
    throw refused("too-many-characters", { most: LIMITS.charactersPerUser });
  }
  if (store.characters.count(caller.guild) >= LIMITS.charactersPerServer) {
    throw refused("too-many-server-characters", { most: LIMITS.charactersPerServer });
  }
  store.characters.add({ guild: caller.guild, user: caller.user.id, rules, creature });
}

/** A private reply with the stat blocks of some characters, whose names are their owner's and not translated. */
export function showCharacters(
  context: Context,
  news: readonly Phrase[],
  shown: readonly Pick<Character, "rules" | "creature">[],
): Reply {
  const sheets = shown.flatMap(({ rules, creature }) => [
    say("character-heading", { name: creature.name, game: say(`game-${rules}`) }),
    say("aside", { text: describeBlock(creature, { labels: ruleSetNamed(rules).fieldLabels }) }),
  ]);
  const wording = new Wording(
    context.wording.language,
    shown.map(({ creature }) => creature.name),
  );
  return context.confide([], { text: wording.lines([...news, ...sheets]) });
}
