import { MessageFlags } from "discord.js";
import { z } from "zod";
import { ApiError, invalidBody } from "../errors.ts";
import type { Draft } from "../payloads.ts";
import { flatten, textBlocksOf } from "../world/components.ts";
import { type Contents, revise, textsOf } from "../world/contents.ts";
import { checkCustomIds, classicComponents, v2Components } from "./components.ts";
import { checkFiles } from "./files.ts";
import { checkShape, snowflake, text, totalLength } from "./shape.ts";

const url = z.url().max(2048);

const embed = z.strictObject({
  type: z.literal("rich").optional(),
  title: z.string().max(256).nullish(),
  description: z.string().max(4096).nullish(),
  url: url.nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  author: z.strictObject({ name: text(256), url: url.nullish(), icon_url: url.nullish() }).nullish(),
  footer: z.strictObject({ text: text(2048), icon_url: url.nullish() }).nullish(),
  image: z.strictObject({ url }).nullish(),
  thumbnail: z.strictObject({ url }).nullish(),
  fields: z
    .array(z.strictObject({ name: text(256), value: text(1024), inline: z.boolean().nullish() }))
    .max(25)
    .optional(),
});

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(["users", "roles", "everyone"])).optional(),
    users: z.array(snowflake).max(100).optional(),
    roles: z.array(snowflake).max(100).optional(),
    replied_user: z.boolean().optional(),
  })
  .refine(({ parse, users }) => !(parse?.includes("users") && users?.length), "users are both parsed and listed")
  .refine(({ parse, roles }) => !(parse?.includes("roles") && roles?.length), "roles are both parsed and listed");

// Loose, because discord.js sends back the whole of an attachment that is to be kept.
const attachment = z.looseObject({ id: z.union([z.string(), z.int()]), description: z.string().max(1024).nullish() });

const SETTABLE_FLAGS =
  MessageFlags.SuppressEmbeds |
  MessageFlags.Ephemeral |
  MessageFlags.SuppressNotifications |
  MessageFlags.IsComponentsV2;

const classicMessage = z.strictObject({
  content: z.string().max(2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: classicComponents.nullish(),
  attachments: z.array(attachment).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, "a flag that a bot may not set")
    .nullish(),
  message_reference: z.looseObject({ message_id: snowflake }).nullish(),
  // discord.js sends these on every route, whether they mean anything there or not.
  tts: z.boolean().optional(),
  nonce: z.union([z.string().max(25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
});

const v2Message = classicMessage.extend({ components: v2Components.nullish() });

/** Checks a new message or an edit, and the message that would come of it. */
export function checkDraft(draft: Draft, before: Contents): void {
  const isV2 = ((draft.body.flags ?? 0) | before.flags) & MessageFlags.IsComponentsV2;
  checkShape(isV2 ? v2Message : classicMessage, draft.body);
  const after = revise(before, draft);
  if (isV2) checkV2(after);
  checkEmbeds(after);
  checkCustomIds(after.components);
  checkFiles(draft, before, after);
  const { content, embeds, components, files } = after;
  if (!content.trim() && embeds.length + components.length + files.length === 0) {
    throw new ApiError(50006, { breach: "an empty message" });
  }
}

function checkEmbeds({ embeds }: Contents): void {
  const length = totalLength(embeds.flatMap(textsOf));
  if (length > 6000) throw invalidBody(["embeds"], `${length} of 6000 characters`);
  const empty = embeds.findIndex((embed) => textsOf(embed).length === 0 && !embed.image && !embed.thumbnail);
  if (empty >= 0) throw invalidBody(["embeds", empty], "an empty embed");
}

function checkV2({ content, embeds, components }: Contents): void {
  if (content || embeds.length > 0) throw invalidBody(["flags"], "Components V2 forbids content and embeds");
  if (flatten(components).length > 40) throw invalidBody(["components"], "more than 40 components");
  if (totalLength(textBlocksOf(components)) > 4000) throw invalidBody(["components"], "more than 4000 characters");
}
