import { textsOf } from "../world/contents.ts";
import type { Message } from "../world/message.ts";

const PHONE_COLUMNS = 40;

/** A message as a phone shows it. `embeds: false` is a user who has switched link previews off. */
export function screenOf(message: Message, { embeds = true } = {}): string {
  const { guild } = message.channel;
  // All that this client knows of users is what the message's own content tells it.
  const user = (mention: string, id: string) =>
    message.content.includes(mention) ? `@${guild.findMember(id)?.name}` : mention;
  const command = (mention: string, name: string, id: string) =>
    guild.world.commandList().find(name.replace(/ .*/, ""))?.id === id ? `/${name}` : mention;
  return [message.content, ...(embeds ? message.embeds.flatMap(textsOf).map(wrapCode) : [])]
    .filter(Boolean)
    .join("\n")
    .replace(/<@(\d+)>/g, user)
    .replace(/<\/([\w -]+):(\d+)>/g, command)
    .replace(/<t:(\d+):R>/g, (_, seconds) => `in ${Math.round((seconds - Date.now() / 1000) / 3600)} hours`);
}

function wrapCode(text: string): string {
  const overlong = new RegExp(`.{${PHONE_COLUMNS}}(?=.)`, "gu");
  return text.replace(/```.*?```/gs, (block) => block.replace(overlong, "$&\n"));
}
