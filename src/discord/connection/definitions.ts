import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationIntegrationType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
} from "discord.js";
import type { Command } from "../../commands/core/command.ts";
import type { OptionSpec } from "../../commands/core/options.ts";
import { type Key, say } from "../../engine/phrase.ts";
import { Wording } from "../../views/words/wording.ts";

const PLAIN_TYPES = {
  flag: OptionType.Boolean,
  user: OptionType.User,
  role: OptionType.Role,
  file: OptionType.Attachment,
} as const;

/** The slash commands as Discord wants them registered. */
export function definitionsOf(commands: readonly Command[]): Definition[] {
  const groups = [...new Set(commands.map(({ name }) => name.replace(/ .*/, "")))];
  return groups.map((group): Definition => {
    const members = commands.filter(({ name }) => name === group || name.startsWith(`${group} `));
    const alone = members.find(({ name }) => name === group);
    const isManagers = members.every(({ access }) => access === "manager");
    return {
      name: group,
      ...described(`command-${group}`),
      contexts: [InteractionContextType.Guild],
      integration_types: [ApplicationIntegrationType.GuildInstall],
      ...(isManagers && { default_member_permissions: String(PermissionFlagsBits.ManageGuild) }),
      options: alone ? optionsOf(alone) : members.map(subcommandOf),
    };
  });
}

/** Discord has no Slovak. */
function translations(key: Key): { english: string; others: { de: string; fr: string } } {
  const [english = "", de = "", fr = ""] = (["en", "de", "fr"] as const).map((language) =>
    new Wording(language).plain(say(key)),
  );
  return { english, others: { de, fr } };
}

function described(key: Key): { description: string; description_localizations: Record<string, string> } {
  const { english, others } = translations(key);
  return { description: english, description_localizations: others };
}

function subcommandOf(command: Command): APIApplicationCommandSubcommandOption {
  const name = command.name.replace(/.* /, "");
  return {
    type: OptionType.Subcommand,
    name,
    ...described(`command-${command.name.replace(" ", "-")}`),
    options: optionsOf(command),
  };
}

function optionsOf({ options }: Command): APIApplicationCommandBasicOption[] {
  return Object.entries(options).map(([name, spec]) => optionOf(name, spec));
}

function optionOf(
  name: string,
  { type, about, required, range, longest, choices, suggest }: OptionSpec,
): APIApplicationCommandBasicOption {
  const common = { name, ...described(`option-${about}`), required };
  if (type === "number") return { ...common, type: OptionType.Integer, min_value: range?.[0], max_value: range?.[1] };
  if (type !== "text") return { ...common, type: PLAIN_TYPES[type] };
  if (suggest) return { ...common, type: OptionType.String, max_length: longest, autocomplete: true };
  // A choice is shown as its value, which is then also what Discord copies and what scripts write.
  return {
    ...common,
    type: OptionType.String,
    max_length: longest,
    choices: choices?.map((value) => ({ name: value, value })),
  };
}
