import { readEntry } from "../../content/typed/stats.ts";
import { withIcon } from "../../engine/game/shelves.ts";
import { LIMITS } from "../../engine/limits.ts";
import { say } from "../../engine/phrase.ts";
import { orThrow } from "../../engine/user-error.ts";
import { CHANNEL } from "../../engine/viewer.ts";
import { type Command, command } from "../core/command.ts";
import { game, intoPack } from "../core/common-options.ts";
import { effectsIn, suggestEffects, vocabularyOf } from "../core/effects.ts";
import { lines, newName, number, required, text } from "../core/options.ts";
import { gameMeant, invent } from "./inventions.ts";

export const packAddSpell: Command = command({
  name: "pack add-spell",
  access: "pack-keeper",
  options: {
    name: required(newName("add-name")),
    effects: required(
      text("effect-effect", (context, { effects, rules }) =>
        suggestEffects(effects, gameMeant(context, rules).vocabulary),
      ),
    ),
    range: number("spell-range", 0, 50),
    uses: number("spell-uses", 1, LIMITS.stat),
    stats: lines("spell-stats"),
    rules: game("add-rules"),
    pack: intoPack,
  },
  run(context, { name, effects, range, uses, stats = "", rules: named, pack }) {
    const rules = gameMeant(context, named);
    const library = context.library(rules);
    const given = Object.entries({ range, uses }).flatMap(([field, value]) =>
      value === undefined ? [] : `${field}: ${value}`,
    );
    const base = { ...rules.inventedSpell, name, effects: effectsIn(effects, vocabularyOf(context, rules)) };
    const spell = orThrow(
      readEntry([...given, stats].join("\n"), base, rules.format.spells, library, context.wording.name),
    );
    const shelf = rules.shelves({ ...library, spells: [spell] }).find(({ entries }) => entries.includes(spell));
    const made = [withIcon(spell.icon, say("invented-spell", { name })), ...(shelf?.describe(spell, CHANNEL) ?? [])];
    return invent(context, rules, pack, { list: "spells", entry: spell }, (later, told) =>
      later.tellPrivately([...made, say("invented-spell-use", { name }), ...told]),
    );
  },
});
