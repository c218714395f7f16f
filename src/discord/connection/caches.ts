import {
  ApplicationCommandManager,
  type CacheFactory,
  EntitlementManager,
  GuildEmojiManager,
  GuildMemberManager,
  GuildScheduledEventManager,
  GuildStickerManager,
  MessageManager,
  Options,
  PresenceManager,
  StageInstanceManager,
  ThreadMemberManager,
  UserManager,
  VoiceStateManager,
} from "discord.js";

const UNCACHED = [
  ApplicationCommandManager,
  EntitlementManager,
  GuildEmojiManager,
  GuildMemberManager,
  GuildScheduledEventManager,
  GuildStickerManager,
  MessageManager,
  PresenceManager,
  StageInstanceManager,
  ThreadMemberManager,
  UserManager,
  VoiceStateManager,
];

/**
 * An interaction brings all that is needed, so only servers, channels and roles are kept, as discord.js requires.
 * discord.js finds a limit by its class's name. The bundler may rename a class, so the names are not written out.
 */
export const SMALL_CACHES: CacheFactory = Options.cacheWithLimits(
  Object.fromEntries(UNCACHED.map(({ name }) => [name, 0])),
);
