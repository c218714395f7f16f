import { ApplicationCommandType, ApplicationCommandOptionType as Type } from "discord.js";
import type { CommandOption, Described } from "../payloads.ts";
import type { Guild } from "../world/guild.ts";
import { optionValue } from "./option-value.ts";
import { Resolver, type Upload } from "./resolver.ts";

interface Typed {
  option: CommandOption;
  text: string;
}

type ReadOptions = (typed: Typed[], defined: CommandOption[], resolver: Resolver) => object[];

/** The `data` of the interaction that sending this line causes. */
export function sentCommand(guild: Guild, line: string, files?: Record<string, Upload>): object {
  return commandData(guild, line, new Resolver(guild, files), (typed, defined, resolver) => {
    const missing = defined.find((option) => option.required && !typed.some((entry) => entry.option === option));
    if (missing) throw new Error(`Discord would not send "${line}" without "${missing.name}".`);
    return typed.map((entry) => readOption(entry, resolver));
  });
}

/** The `data` of the interaction that typing this far causes. The last option is the focused one. */
export function unfinishedCommand(guild: Guild, line: string): object {
  return commandData(guild, line, new Resolver(guild), (typed, _defined, resolver) => {
    const last = typed.at(-1);
    if (!last?.option.autocomplete) throw new Error(`"${line}" does not end in an option with autocomplete.`);
    const focused = { name: last.option.name, type: last.option.type, value: last.text, focused: true };
    return [...typed.slice(0, -1).map((entry) => readOption(entry, resolver)), focused];
  });
}

function commandData(guild: Guild, line: string, resolver: Resolver, read: ReadOptions): object {
  const [name, rest] = firstWord(line.trim().replace(/^\//, ""));
  const command = guild.world.commandList(guild.id).find(name) ?? guild.world.commandList().find(name);
  if (!command) throw new Error(`The bot has registered no /${name}.`);

  const descend = ({ name, options: defined = [] }: Described, text: string): object[] => {
    if (!defined.some(({ type }) => type === Type.Subcommand || type === Type.SubcommandGroup)) {
      return read(splitOptions(text, defined), defined, resolver);
    }
    const [word, rest] = firstWord(text);
    const branch = defined.find((option) => option.name === word);
    if (!branch) throw new Error(`"${name}" goes on with one of: ${namesOf(defined)}.`);
    return [{ name: branch.name, type: branch.type, options: descend(branch, rest) }];
  };

  const options = descend(command, rest);
  const { id, guild_id } = command;
  return { id, guild_id, name, type: ApplicationCommandType.ChatInput, options, resolved: resolver.resolved };
}

/** A value runs up to the next option's name. */
function splitOptions(text: string, defined: CommandOption[]): Typed[] {
  const starts = [...text.matchAll(/(?<=^|\s)([^\s:]+):/g)].flatMap(({ 1: name, index }) => {
    const option = defined.find((candidate) => candidate.name === name);
    return option ? [{ option, index }] : [];
  });
  const stray = text.slice(0, starts[0]?.index).trim();
  if (stray) throw new Error(`"${stray}" belongs to no option. There are: ${namesOf(defined) || "none"}.`);
  if (new Set(starts.map(({ option }) => option)).size < starts.length) {
    throw new Error(`"${text}" gives an option twice.`);
  }
  return starts.map(({ option, index }, position) => ({
    option,
    text: text.slice(index + option.name.length + 1, starts[position + 1]?.index).trim(),
  }));
}

function readOption({ option, text }: Typed, resolver: Resolver): object {
  return { name: option.name, type: option.type, value: optionValue(option, text, resolver) };
}

function firstWord(text: string): [word: string, rest: string] {
  const [word = ""] = text.split(/\s/, 1);
  return [word, text.slice(word.length).trimStart()];
}

const namesOf = (options: CommandOption[]) => options.map(({ name }) => name).join(", ");
