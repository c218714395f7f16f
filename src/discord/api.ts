import { DefaultRestOptions, DiscordAPIError, REST, type RESTOptions } from "@discordjs/rest";
import { RESTJSONErrorCodes } from "discord-api-types/v10";

export interface Api {
  /** Routes that take the bot's token, and count towards its 50 requests a second. */
  readonly bot: REST;
  /** Routes that take an interaction's token. Discord exempts them, so they must not queue behind tracker edits. */
  readonly interactions: REST;
}

export function apiAt(url: string, token: string): Api {
  // Each interaction's token gets a handler of its own, which by default is kept for up to an hour.
  const options = { api: url, handlerSweepInterval: 60_000 };
  return {
    bot: new REST({ ...options, makeRequest: failingOldEdits }).setToken(token),
    interactions: new REST({ ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY }),
  };
}

/** Discord refuses to edit an old message with a 429, which discord.js would wait out. As an error, it can be met. */
const failingOldEdits: RESTOptions["makeRequest"] = async (url, init) => {
  const response = await DefaultRestOptions.makeRequest(url, init);
  if (response.status !== 429 || init.method !== "PATCH") return response;
  const body = await response.text();
  const isOld = new RegExp(
    `"code":\\s*${RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached}\\b`,
  ).test(body);
  return new Response(body, { status: isOld ? 400 : 429, headers: [...response.headers] });
};

/** Discord's own code for a refusal. A fault of the network or of its servers has none, and may pass. */
export function codeOf(error: unknown): number | undefined {
  return error instanceof DiscordAPIError ? Number(error.code) || error.status : undefined;
}

const DEAD_TOKEN: readonly (number | undefined)[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InvalidWebhookToken,
];

/** The interaction is too old to be answered. */
export function isTokenDead(error: unknown): boolean {
  return DEAD_TOKEN.includes(codeOf(error));
}

const UPLOADS_LIMITED = 400_001;

/** Discord has limited uploads for the whole server, whatever its permissions say. */
export function areUploadsLimited(error: unknown): boolean {
  return codeOf(error) === UPLOADS_LIMITED;
}
