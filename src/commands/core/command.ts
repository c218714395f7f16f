import type { Access } from "./access.ts";
import type { Context } from "./context.ts";
import type { OptionSpec } from "./options.ts";
import type { Result } from "./reply.ts";

type OptionSpecs = Readonly<Record<string, OptionSpec>>;
export type Values<Specs extends OptionSpecs> = { [Name in keyof Specs]: ReturnType<Specs[Name]["read"]> };

/** A slash command. The message `command-…`, with dashes for spaces, describes it. */
export interface Command<Specs extends OptionSpecs = OptionSpecs> {
  /** With its group, if it has one: `gm set`. */
  readonly name: string;
  readonly access: Access;
  readonly options: Specs;
  run(context: Context, values: Values<Specs>): Result;
}

export function command<Specs extends OptionSpecs>(definition: Command<Specs>): Command {
  return definition;
}
