import { RULE_SETS } from "../../rules/index.ts";
import { choice, type OptionSpec } from "./options.ts";

/** An option that names a game. */
export function game(about: string): OptionSpec<string | undefined> {
  return choice(
    about,
    RULE_SETS.map(({ name }) => name),
  );
}
