import { ButtonStyle, ComponentType as Type } from "discord.js";
import { z } from "zod";
import { invalidBody } from "../errors.ts";
import type { Component } from "../payloads.ts";
import { flatten } from "../world/components.ts";
import { allDifferent, snowflake, text } from "./shape.ts";

const part = <Shape extends z.ZodRawShape>(type: Type | Type[], shape: Shape) =>
  z.strictObject({ type: z.literal([type].flat()), id: z.int().optional(), ...shape });

const customId = text(100);
const flag = z.boolean().optional();

const emoji = z
  .strictObject({ id: snowflake.nullish(), name: z.string().nullish(), animated: flag })
  .refine(({ id, name }) => id || /\p{Emoji}/u.test(name ?? ""), "not an emoji")
  .optional();

const button = part(Type.Button, {
  style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
  custom_id: customId.optional(),
  url: z.url().max(512).optional(),
  label: text(80).optional(),
  emoji,
  disabled: flag,
})
  .refine(({ label, emoji }) => label || emoji, "a button has a label or an emoji")
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    "a link button has only a url, and any other only a custom_id",
  );

const selecting = {
  custom_id: customId,
  placeholder: z.string().max(150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
  disabled: flag,
  required: flag,
};

const entry = z.strictObject({
  label: text(100),
  value: text(100),
  description: z.string().max(100).optional(),
  emoji,
  default: flag,
});

const stringSelect = part(Type.StringSelect, { ...selecting, options: z.array(entry).min(1).max(25) })
  .refine(({ options }) => allDifferent(options.map(({ value }) => value)), "a menu's values are unique")
  .refine(
    ({ options, min_values = 1, max_values = 1 }) => min_values <= max_values && max_values <= options.length,
    "min_values and max_values are within the number of options",
  );

const entitySelect = part([Type.UserSelect, Type.RoleSelect, Type.MentionableSelect, Type.ChannelSelect], {
  ...selecting,
  default_values: z.array(z.strictObject({ id: snowflake, type: z.string() })).optional(),
  channel_types: z.array(z.int()).optional(),
});

const row = part(Type.ActionRow, {
  components: z
    .array(z.discriminatedUnion("type", [button, stringSelect, entitySelect]))
    .min(1)
    .max(5)
    .refine(
      (parts) => parts.length === 1 || parts.every(({ type }) => type === Type.Button),
      "a menu has its row to itself",
    ),
});

const media = z.strictObject({ url: z.url() });
const picture = { media, description: z.string().max(1024).nullish(), spoiler: flag };
const textDisplay = part(Type.TextDisplay, { content: text(4000) });

const blocks = [
  row,
  textDisplay,
  part(Type.Section, {
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion("type", [button, part(Type.Thumbnail, picture)]),
  }),
  part(Type.MediaGallery, { items: z.array(z.strictObject(picture)).min(1).max(10) }),
  part(Type.File, { file: media, spoiler: flag }),
  part(Type.Separator, { divider: flag, spacing: z.literal([1, 2]).optional() }),
] as const;

const container = part(Type.Container, {
  components: z.array(z.discriminatedUnion("type", blocks)).min(1),
  accent_color: z.int().nullish(),
  spoiler: flag,
});

export const classicComponents = z.array(row).max(5);

export const v2Components = z.array(z.discriminatedUnion("type", [...blocks, container]));

const unlabelledInput = part(Type.TextInput, {
  custom_id: customId,
  style: z.literal([1, 2]),
  min_length: z.int().min(0).max(4000).optional(),
  max_length: z.int().min(1).max(4000).optional(),
  required: flag,
  value: z.string().max(4000).optional(),
  placeholder: z.string().max(100).optional(),
});

const checkbox = part(Type.Checkbox, { custom_id: customId, default: flag });

export const modalComponent = z.discriminatedUnion("type", [
  // This form is deprecated in favour of the next, but still taken.
  part(Type.ActionRow, { components: z.array(unlabelledInput.extend({ label: text(45) })).length(1) }),
  part(Type.Label, {
    label: text(45),
    description: text(100).optional(),
    component: z.discriminatedUnion("type", [unlabelledInput, stringSelect, entitySelect, checkbox]),
  }),
  textDisplay,
]);

export function checkCustomIds(components: Component[]): void {
  const ids = flatten(components).flatMap(({ custom_id }) => custom_id ?? []);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) throw invalidBody(["components"], `the custom_id "${repeated}" is used twice`);
}
