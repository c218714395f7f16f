import type { RawOptions } from "../../engine/game/request.ts";
import { byName, fold } from "../../engine/names.ts";
import { UserError } from "../../engine/user-error.ts";
import type { Command } from "./command.ts";
import type { Context } from "./context.ts";
import type { Suggestion } from "./options.ts";
import { combatantPointedAt } from "./pointing.ts";

/** The options that name a combatant, in every command that suggests values for them. */
const COMBATANT_OPTIONS = ["as", "who", "target", "to", "for"];
/** In these a place stands for itself, whoever is there. */
const PLACE_OPTIONS = ["move to", "cast target"];
/** A label that is more than a name has one of these. */
const DECORATION = /[(,:·…]/;
/** A chance may have changed since its label was picked, so it and all after it do not count. */
const FROM_CHANCE = /(?<=[( ])\d+ ?%.*$/;
/** The end of a label that was too long for Discord. No name is that long. */
const CUT_OFF = /(?<=^.{50,})\.\.\.$/;

/**
 * The options with values in place of what only stands for one: a suggestion's label, which a client may send for
 * its value, or a combatant's token, place or player. Anything else is left for the command to find or refuse.
 */
export function withValues(context: Context, command: Command, typed: RawOptions): RawOptions {
  const options = { ...typed };
  // Legal actions take long to list, and the rules find a mere name in any language.
  const isAction = "as" in command.options;
  // Who acts decides what the other options suggest.
  for (const option of new Set(["as", ...Object.keys(command.options)])) {
    const [sent, suggest] = [options[option], command.options[option]?.suggest];
    if (typeof sent !== "string" || !suggest) continue;
    const text = sent.trim();
    const offered = (start: string) => orNothing(() => suggest(context, { ...options, [option]: start }));
    const namesCombatant = COMBATANT_OPTIONS.includes(option) && context.fightIfAny !== undefined;
    if (namesCombatant && byName(text, context.fight.rosterFor(context.caller.user.id))) continue;
    let meant = !isAction || DECORATION.test(text) ? valueLabelled(text, offered(stemOf(text))) : undefined;
    if (namesCombatant) {
      const takesPlaces = PLACE_OPTIONS.includes(`${command.name} ${option}`);
      const wanted = { takesPlaces, legal: () => offered("").map(({ value }) => value) };
      meant ??= inEachPart(text, (part) => combatantPointedAt(context, part, wanted));
    }
    options[option] = meant ?? sent;
  }
  return options;
}

/** An option may list several combatants. */
function inEachPart(text: string, nameOf: (part: string) => string | undefined): string | undefined {
  const parts = text.split(/[,;]/).map((part) => part.trim());
  const names = parts.map(nameOf);
  return names.some(Boolean) ? parts.map((part, index) => names[index] ?? part).join(", ") : undefined;
}

/** The command itself says why there is nothing to suggest. */
function orNothing(suggest: () => Suggestion[]): Suggestion[] {
  try {
    return suggest();
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

function valueLabelled(text: string, offered: readonly Suggestion[]): string | undefined {
  const exact = offered.find(({ value }) => value === text) ?? offered.find(({ label }) => label === text);
  if (exact || !DECORATION.test(text)) return exact?.value;
  const [whole, stem] = [fold(text), stemOf(text)];
  const isCut = CUT_OFF.test(whole);
  const picked =
    offered.find(({ value }) => fold(value) === whole) ??
    offered.find(({ label }) => stemOf(label) === stem) ??
    offered.find(({ label }) => isCut && fold(label).startsWith(stem));
  return picked?.value;
}

function stemOf(label: string): string {
  return fold(label).replace(FROM_CHANCE, "").replace(CUT_OFF, "");
}
