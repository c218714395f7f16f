import { existsSync } from "node:fs";
import { isIP } from "node:net";
import { homedir } from "node:os";
import { join, normalize } from "node:path";
import { Fault } from "../engine/fault.ts";
import type { Sharding } from "../storage/tables/shards.ts";
import { readEnvFile, type Variables } from "./env-file.ts";
import { checkInVolumes, volumesOf } from "./volumes.ts";

export interface Settings {
  readonly token: string | undefined;
  readonly databasePath: string;
  readonly logLevel: string;
  readonly healthPort: number | undefined;
  readonly board: { readonly url: string | undefined; readonly port: number; readonly host: string };
  readonly shards: Sharding;
  readonly rateLimits: boolean;
  readonly apiUrl: string;
  readonly privacy: { readonly url: string | undefined; readonly keepDays: number | undefined };
}

export const NO_TOKEN = `DISCORD_TOKEN is not set. To get one, create an application at https://discord.com/developers/applications,
press "Reset Token" on its Bot page, and put DISCORD_TOKEN=… in a file named .env or in the environment.`;

const DEFAULT_DATABASE = "data/khumaar.db";
const LOOPBACK = "127.0.0.1";
const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"];
export const MOST_SHARDS = 1024;
const MOST_DAYS = 36_500;
const LONGEST_URL = 500;
export const SETTINGS: readonly string[] = [
  "DISCORD_TOKEN",
  "DATABASE_PATH",
  "VOLUMES",
  "LOG_LEVEL",
  "HEALTH_PORT",
  "BOARD_URL",
  "BOARD_PORT",
  "BOARD_HOST",
  "SHARD_COUNT",
  "SHARD_IDS",
  "RATE_LIMITS",
  "DISCORD_API_URL",
  "KEEP_DAYS",
  "PRIVACY_URL",
];
/** The home folder as a shell knows it. No shell reads `.env`. */
const HOME = /^(?:~|\$HOME|\$\{HOME\}|%USERPROFILE%)(?=[\\/])/i;
const SHELL_WORD = /^~|\$\{?\w+\}?|%\w+%/;
/** Where an address has a password, or a link to the board its secret. */
const SECRET_PARTS = /(?<=\/\/).*(?=@)|(?<=[?#]).+/g;

/** The environment, and whatever a file `.env` in the working folder adds to it. */
export function environment(): Variables {
  const added = existsSync(".env") ? readEnvFile(".env", SETTINGS) : {};
  for (const [name, value] of Object.entries(added)) process.env[name] ??= value;
  return process.env;
}

/** A server that has lost its token must fail, and not seem to be well. */
export function needsToken(env: Variables): boolean {
  return env.NODE_ENV === "production";
}

/** There is none if `HOME` is unset and the system does not know the user, as with some containers and services. */
export function homeFolder(): string | undefined {
  try {
    return homedir();
  } catch {
    return undefined;
  }
}

export function databasePathOf(env: Variables): string {
  const path = meantBy(env.DATABASE_PATH?.trim() || DEFAULT_DATABASE, volumesOf(env));
  checkInVolumes(path, env);
  return path;
}

function meantBy(path: string, [volume]: readonly string[]): string {
  // A database that is already there stays in use, even in a folder called `~`.
  if (existsSync(path)) return path;
  // In a container, an empty setting or the example's line must lead to the same file as no setting does.
  if (volume && normalize(path) === normalize(DEFAULT_DATABASE)) return join(volume, "khumaar.db");
  const home = homeFolder();
  const [word] = SHELL_WORD.exec(home ? path.replace(HOME, "") : path) ?? [];
  if (word) throw new Fault(`DATABASE_PATH has ${word} in it, which only a shell fills in. Write the path out.`);
  return home ? path.replace(HOME, () => home) : path;
}

/** Checks every setting. An empty one counts as not set. */
export function readSettings(env: Variables): Settings {
  const read = <T>(name: string, allowed: string, parse: (text: string) => T | undefined): T | undefined => {
    const text = env[name]?.trim();
    const value = text ? parse(text) : undefined;
    if (text && value === undefined) {
      const shown = JSON.stringify(text.replace(SECRET_PARTS, "…"));
      throw new Fault(`${name} is ${shown}. Set it to ${allowed}, or leave it out.`);
    }
    return value;
  };
  const among = (words: readonly string[]) => (text: string) => words.find((word) => word === text.toLowerCase());
  const count = read("SHARD_COUNT", `a number from 1 to ${MOST_SHARDS}`, (text) => wholeIn(text, 1, MOST_SHARDS)) ?? 1;
  const ids = read("SHARD_IDS", `numbers below SHARD_COUNT (${count}) with commas between`, (text) =>
    shardIds(text, count),
  );
  const token = env.DISCORD_TOKEN?.trim().replace(/^Bot\s+/i, "") || undefined;
  if (token && /[^!-~]/.test(token))
    throw new Fault("DISCORD_TOKEN has a space or a strange character in it. Copy it again.");
  return {
    token,
    databasePath: databasePathOf(env),
    logLevel: read("LOG_LEVEL", `one of ${LOG_LEVELS.join(", ")}`, among(LOG_LEVELS)) ?? "info",
    healthPort: read("HEALTH_PORT", "a port from 1 to 65535", (text) => wholeIn(text, 1, 65_535)),
    board: {
      url: read("BOARD_URL", "an http(s) address with no ? or #, such as https://board.example.com", boardUrl),
      port: read("BOARD_PORT", "a port from 0 to 65535", (text) => wholeIn(text, 0, 65_535)) ?? 8765,
      host:
        read("BOARD_HOST", "an address of this machine's, such as 127.0.0.1, or 0.0.0.0 for all", ipAddress) ??
        LOOPBACK,
    },
    shards: { count, ids: ids ?? Array.from({ length: count }, (_, id) => id) },
    rateLimits: read("RATE_LIMITS", "on or off", among(["on", "off"])) !== "off",
    apiUrl:
      read("DISCORD_API_URL", "an http(s) address without the version, such as https://discord.com/api", apiUrl) ??
      "https://discord.com/api",
    privacy: {
      url: read("PRIVACY_URL", `an http(s) address of up to ${LONGEST_URL} characters`, webAddress),
      keepDays: read("KEEP_DAYS", `a number of days from 1 to ${MOST_DAYS}`, (text) => wholeIn(text, 1, MOST_DAYS)),
    },
  };
}

export function wholeIn(text: string, least: number, most: number): number | undefined {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined;
}

function shardIds(text: string, count: number): number[] | undefined {
  const ids = text.split(/\s*,\s*/).map((id) => wholeIn(id, 0, count - 1));
  return ids.every((id) => id !== undefined) ? [...new Set(ids)].sort((a, b) => a - b) : undefined;
}

function apiUrl(text: string): string | undefined {
  const url = text.replace(/\/+$/, "");
  return /^https?:\/\//.test(url) && URL.canParse(url) && !/\/v\d+$/.test(url) ? url : undefined;
}

function webAddress(text: string): string | undefined {
  return /^https?:\/\/\S+$/.test(text) && URL.canParse(text) && text.length <= LONGEST_URL ? text : undefined;
}

function boardUrl(text: string): string | undefined {
  return webAddress(text) && !/[?#@]/.test(text) ? new URL(text).href.replace(/\/+$/, "") : undefined;
}

function ipAddress(text: string): string | undefined {
  if (text.toLowerCase() === "localhost") return LOOPBACK;
  return isIP(text) ? text : undefined;
}
