import { oneOf, say, someOf } from "../../engine/phrase.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Access, checkAccess } from "./access.ts";
import type { Context } from "./context.ts";
import type { OptionSpec } from "./options.ts";
import { Refused, refused } from "./refused.ts";
import type { Call, Reply } from "./request.ts";

type OptionSpecs = Readonly<Record<string, OptionSpec>>;
export type Values<Specs extends OptionSpecs> = { [Name in keyof Specs]: ReturnType<Specs[Name]["read"]> };

/** A slash command. The message `command-…`, with dashes for spaces, describes it. */
export interface Command<Specs extends OptionSpecs = OptionSpecs> {
  /** With its group, if it has one: `gm set`. */
  readonly name: string;
  readonly access: Access;
  readonly options: Specs;
  run(context: Context, values: Values<Specs>): Reply;
}

export function command<Specs extends OptionSpecs>(definition: Command<Specs>): Command {
  return definition;
}

/** The command of that name, if the caller may use it. */
export function commandFor(context: Context, name: string): Command {
  const { commands } = context.services;
  const found = commands.get(name);
  if (!found) {
    const starting = (start: string) => [...commands.keys()].filter((each) => each.startsWith(start));
    const inGroup = starting(`${name.split(" ")[0]} `);
    const alike = (inGroup.length > 0 ? inGroup : starting(name.slice(0, 2))).map((each) => `/${each}`);
    const hint = alike.length > 0 ? say("try-names", { names: someOf(alike, 12) }) : undefined;
    throw new Refused(refuse("unknown-command", { name }).hint(hint));
  }
  checkAccess(context, found.access);
  return found;
}

/** The one way in which a command runs, whether it was typed, tapped or agreed to. */
export function invoke(context: Context, call: Call): Reply {
  const found = commandFor(context, call.name);
  const known = Object.keys(found.options);
  const stray = Object.keys(call.options).find((option) => !known.includes(option));
  if (stray !== undefined) {
    throw refused("unknown-option", { name: call.name, option: stray, count: known.length, options: oneOf(known) });
  }
  const values = Object.entries(found.options).map(([option, spec]) => [
    option,
    spec.read(call.options[option], option),
  ]);
  context.call = call;
  return found.run(context, Object.fromEntries(values));
}

/** A command as Discord copies it. */
export function lineOf({ name, options }: Call): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return [
    `/${name}`,
    ...given.map(([option, value]) => `${option}:${typeof value === "object" ? value.name : value}`),
  ].join(" ");
}
