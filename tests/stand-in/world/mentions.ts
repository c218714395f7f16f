import { MessageFlags } from "discord.js";
import type { AllowedMentions } from "../payloads.ts";
import { textBlocksOf } from "./components.ts";
import type { Contents } from "./contents.ts";
import type { Guild } from "./guild.ts";

export const CHANNEL_DEFAULT: AllowedMentions = { parse: ["users", "roles", "everyone"] };
export const INTERACTION_DEFAULT: AllowedMentions = { parse: ["users"] };

const CODE = /```.*?```|`[^`]+`/gs;

/** The ids of the users whom a new message notifies. Embeds are not read, because mentions in them ping nobody. */
export function pingedBy(contents: Contents, allowed: AllowedMentions, guild: Guild): string[] {
  if (contents.flags & MessageFlags.SuppressNotifications) return [];
  const text = [contents.content, ...textBlocksOf(contents.components)].join("\n").replace(CODE, "");
  const mentioned = (kind: "users" | "roles", pattern: RegExp) =>
    [...text.matchAll(pattern)]
      .map(([, id = ""]) => id)
      .filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));

  const users = mentioned("users", /<@!?(\d+)>/g);
  const roles = mentioned("roles", /<@&(\d+)>/g);
  const everyone = allowed.parse?.includes("everyone") && /@(everyone|here)/.test(text);
  if (!everyone && roles.length === 0) return [...new Set(users)];

  const crowd = [...guild.members.values()].filter(
    (member) => everyone || member.roles.some(({ id }) => roles.includes(id)),
  );
  return [...new Set([...users, ...crowd.map(({ id }) => id)])];
}
