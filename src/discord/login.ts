import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIApplicationCommand,
  type APIGatewayBotInfo,
  ApplicationCommandType,
  Client,
  GatewayIntentBits,
  Options,
  type REST,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import type { Command } from "../commands/core/command.ts";
import { Fault } from "../engine/fault.ts";
import { codeOf } from "./api.ts";
import { definitionsOf } from "./definitions.ts";
import { PERMISSIONS } from "./incoming.ts";

const UNAUTHORIZED = 401;
const REGISTRATION_WAIT_MS = { first: 1000, longest: 300_000 };

export const TOKEN_REJECTED =
  "Discord rejected DISCORD_TOKEN. Copy a new one from the Bot page at https://discord.com/developers/applications.";

/** A client for the gateway alone. Every interaction brings all that is needed, so it caches next to nothing. */
export function newClient(api: string, shards: { readonly count: number; readonly ids: readonly number[] }): Client {
  const none = { maxSize: 0 };
  const onlySelf = {
    maxSize: 0,
    keepOverLimit: (entry: { id: string; client: Client }) => entry.id === entry.client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    shardCount: shards.count,
    shards: [...shards.ids],
    rest: { api },
    makeCache: Options.cacheWithLimits({
      MessageManager: none,
      GuildEmojiManager: none,
      GuildStickerManager: none,
      GuildScheduledEventManager: none,
      VoiceStateManager: none,
      ThreadMemberManager: none,
      UserManager: onlySelf,
      GuildMemberManager: onlySelf,
    }),
  });
}

/** Discord resets a token that logs in too often in a day, so a bot that keeps restarting spreads out what is left. */
export async function logIn(client: Client, rest: REST, token: string, log: Logger): Promise<void> {
  try {
    const { session_start_limit: logins } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    if (logins.remaining < logins.total / 2) {
      const waitMs = Math.ceil(logins.reset_after / Math.max(1, logins.remaining));
      log.warn({ remaining: logins.remaining, waitMs }, "few logins are left for today, so this one waits");
      await sleep(waitMs);
    }
    await client.login(token);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    if (codeOf(error) === UNAUTHORIZED || /authentication failed|invalid token/i.test(cause))
      throw new Fault(TOKEN_REJECTED);
    throw new Fault(`Cannot log in to Discord (${cause}). Check the network, DISCORD_API_URL and the shard settings.`);
  }
}

/** Outlasts a fault of Discord's, since a new bot is of no use without its commands. */
export async function register(
  rest: REST,
  application: string,
  commands: readonly Command[],
  log: Logger,
): Promise<void> {
  const body = definitionsOf(commands);
  const route = Routes.applicationCommands(application);
  const { first, longest } = REGISTRATION_WAIT_MS;
  for (let waitMs = first; ; waitMs = Math.min(2 * waitMs, longest)) {
    try {
      await rest.put(route, { body: [...body, ...(await entryPointsAt(rest, route))] });
      return log.info("commands registered");
    } catch (err) {
      log[codeOf(err) === undefined ? "warn" : "error"](
        { err, waitMs },
        "could not register the commands, and will try again",
      );
      await sleep(waitMs, undefined, { ref: false });
    }
  }
}

/** An application with Activities has one, and Discord refuses a list that leaves it out. */
async function entryPointsAt(rest: REST, route: `/${string}`): Promise<object[]> {
  const query = new URLSearchParams({ with_localizations: "true" });
  const registered = (await rest.get(route, { query })) as APIApplicationCommand[];
  return registered
    .filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint)
    .map(({ application_id, version, ...definition }) => definition);
}

export function inviteLink(application: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}
