import type { Creature } from "../../engine/content.ts";
import { byName, type Named } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { type Command, command } from "../core/command.ts";
import type { Context } from "../core/context.ts";
import { game } from "../core/games.ts";
import { newName, required, text } from "../core/options.ts";
import { must } from "../core/refused.ts";
import { addCharacter, showCharacters } from "./roster.ts";

export const characterCreate: Command = command({
  name: "character create",
  access: "anyone",
  options: {
    name: required(newName("create-name")),
    from: required(
      text("create-from", (context, { rules }) =>
        readyMade(context, rules).map(({ name, rules }) => ({
          label: context.wording.plain(say("label-in-game", { name, game: say(`game-${rules}`) })),
          value: name,
        })),
      ),
    ),
    rules: game("create-rules"),
  },
  run(context, { name, from, rules: named }) {
    const { rules, creature: model } = must(context.find(from, readyMade(context, named), "hero"));
    // In a pack, `coins` is what a creature drops. A new character's purse is empty.
    const creature = { ...model, name, ...(model.coins && { coins: 0 }) };
    addCharacter(context, rules, creature);
    return showCharacters(context, [say("character-created")], [{ rules, creature }]);
  },
});

/** The heroes of one game, or of all. On a name the channel's game wins, and then the first. */
function readyMade(context: Context, named: unknown): (Named & { rules: string; creature: Creature })[] {
  const isCurrent = ({ name }: Named) => Number(name === context.fight?.rules);
  const games = RULE_SETS.filter(({ name }) => (named ?? name) === name).sort((a, b) => isCurrent(b) - isCurrent(a));
  return games.flatMap((rules) => {
    const library = context.library(rules);
    const heroes = rules.joinable(library).flatMap(({ name }) => byName(name, library.creatures) ?? []);
    return heroes.map((creature) => ({ name: creature.name, rules: rules.name, creature }));
  });
}
