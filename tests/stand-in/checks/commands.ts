import { ApplicationCommandOptionType as Type } from "discord.js";
import { z } from "zod";
import { invalidBody } from "../errors.ts";
import type { Choice, CommandBody, Described } from "../payloads.ts";
import { allDifferent, checkShape, snowflake, text, translations } from "./shape.ts";

const MAX_CHARACTERS = 8000;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, "a name is 1 to 32 letters, digits, -, _ or '")
  .refine((value) => value === value.toLowerCase(), "a name is in lower case");

const described = {
  name,
  name_localizations: translations(name),
  description: text(100),
  description_localizations: translations(text(100)),
};

export const choicesOf = (value: z.ZodType) =>
  z.array(z.strictObject({ name: text(100), name_localizations: translations(text(100)), value })).max(25);

const plain = (...types: Type[]) =>
  z.strictObject({ ...described, type: z.literal(types), required: z.boolean().optional() });

const suggesting = (type: Type, value: z.ZodType, bounds: z.ZodRawShape) =>
  plain(type)
    .extend({ ...bounds, choices: choicesOf(value).optional(), autocomplete: z.boolean().optional() })
    .refine(({ choices, autocomplete }) => !(choices?.length && autocomplete), "choices or autocomplete, never both");

const numeric = (type: Type, value: z.ZodType) =>
  suggesting(type, value, { min_value: value.optional(), max_value: value.optional() });

const valueOptions = [
  suggesting(Type.String, text(100), {
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  }),
  numeric(Type.Integer, z.int()),
  numeric(Type.Number, z.number()),
  plain(Type.Boolean, Type.User, Type.Role, Type.Mentionable),
  plain(Type.Channel).extend({ channel_types: z.array(z.int()).optional() }),
  plain(Type.Attachment).extend({ file_types: z.array(z.string()).optional() }),
] as const;

const isBranch = ({ type }: { type: Type }) => type === Type.Subcommand || type === Type.SubcommandGroup;

const siblings = (option: z.ZodType<{ name: string; type: Type; required?: boolean }>) =>
  z
    .array(option)
    .max(25)
    .refine((options) => allDifferent(options.map(({ name }) => name)), "sibling names are unique")
    .refine((options) => options.every(isBranch) || !options.some(isBranch), "subcommands stand beside no options")
    .refine(
      (options) => options.every(({ required }, index) => !required || index === 0 || options[index - 1]?.required),
      "required options come first",
    )
    .optional();

// discord.js writes `required: false` on subcommands given as plain objects, and Discord lets that pass.
const branch = { ...described, required: z.literal(false).optional() };

const subcommand = z.strictObject({
  ...branch,
  type: z.literal(Type.Subcommand),
  options: siblings(z.discriminatedUnion("type", valueOptions)),
});

const group = z.strictObject({ ...branch, type: z.literal(Type.SubcommandGroup), options: siblings(subcommand) });

const command = z.strictObject({
  ...described,
  id: snowflake.optional(),
  type: z.literal([1, 4]).optional(),
  handler: z.literal([1, 2]).optional(),
  options: siblings(z.discriminatedUnion("type", [subcommand, group, ...valueOptions])),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  dm_permission: z.boolean().nullish(),
  contexts: z.array(z.literal([0, 1, 2])).nullish(),
  integration_types: z.array(z.literal([0, 1])).nullish(),
  nsfw: z.boolean().optional(),
});

const commands = z
  .array(command)
  .max(100)
  .refine((list) => allDifferent(list.map(({ name }) => name)), "command names are unique");

/** Every bot that a test starts registers the same commands. */
let lastPassed = "";

export function checkCommands(bodies: CommandBody[]): void {
  const json = JSON.stringify(bodies);
  if (json === lastPassed) return;
  checkShape(commands, bodies);
  for (const [index, body] of bodies.entries()) {
    const size = sizeOf(body);
    if (size > MAX_CHARACTERS) throw invalidBody([index], `/${body.name} has ${size} of ${MAX_CHARACTERS} characters`);
  }
  lastPassed = json;
}

function sizeOf(part: Described & { choices?: Choice[] }): number {
  const sizes = [
    longest(part.name, part.name_localizations),
    longest(part.description, part.description_localizations),
    ...(part.choices ?? []).map((choice) => longest(choice.name, choice.name_localizations) + `${choice.value}`.length),
    ...(part.options ?? []).map(sizeOf),
  ];
  return sizes.reduce((sum, size) => sum + size);
}

const longest = (original: string, translated?: Record<string, string | null> | null) =>
  Math.max(original.length, ...Object.values(translated ?? {}).map((translation) => translation?.length ?? 0));
