import { languageOf } from "../engine/language.ts";
import type { Caller } from "../engine/request.ts";
import type { Message } from "../views/message.ts";

/** Something that a channel is to hear without having asked. `id` is its receipt's. */
export interface Notice extends Pick<Caller, "id" | "guild" | "channel"> {
  readonly message: Message;
  readonly changed?: number;
}

/** The bot as the caller of what it does by itself. */
export function botIn({ id, guild, channel }: Pick<Caller, "id" | "guild" | "channel">, language = "en"): Caller {
  const nobody = { user: { id: "", name: "" }, roles: [], managesServer: false };
  return { id, guild, channel, ...nobody, language: languageOf(language), lacks: [], readsTextMaps: false };
}
