#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import { asset } from "./engine/assets.ts";
import { Fault } from "./engine/fault.ts";
import { LANGUAGES } from "./engine/language.ts";
import type { BoardFlags } from "./operations/board.ts";
import {
  databasePathOf,
  environment,
  homeFolder,
  MOST_SHARDS,
  NO_TOKEN,
  needsToken,
  readSettings,
  wholeIn,
} from "./operations/settings.ts";
import { checkInVolumes } from "./operations/volumes.ts";
import { RULE_SETS } from "./rules/index.ts";

const ADD_DISCORD =
  "To play in Discord too, put a bot's DISCORD_TOKEN in a file named .env: docs/admin/discord.md says how.";

// Each subcommand loads only its own modules, so that none waits for discord.js but the bot.
const offline = () => import("./operations/offline.ts");
const games = RULE_SETS.map(({ name }) => name);
const language = () => new Option("--language <code>", "the language of the replies").choices(LANGUAGES).default("en");
const seed = () => new Option("--seed <text>", "makes the dice the same in every run");

function whole(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = wholeIn(text, least, most);
    if (value === undefined) throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    return value;
  };
}

/** A name or a mistyped id would erase nothing, and seem to have worked. */
function discordId(text: string): string {
  if (/^\d{17,20}$/.test(text)) return text;
  throw new InvalidArgumentError('Give the 17 to 20 digits from "Copy ID", which Discord shows in Developer Mode.');
}

function failUnless(ok: boolean): void {
  if (!ok) process.exitCode = 1;
}

async function untilStopped(serving: Promise<void>): Promise<never> {
  await serving.catch(report);
  // Whatever had not finished within the grace must not keep the process alive.
  process.exit();
}

async function runBoard({ database, ...flags }: BoardFlags & { database?: string }, advice?: string): Promise<never> {
  const env = environment();
  // A family's terminal is to show the link, and no log.
  const settings = readSettings({
    ...env,
    LOG_LEVEL: env.LOG_LEVEL || "warn",
    DATABASE_PATH: database ?? env.DATABASE_PATH,
  });
  return untilStopped((await import("./operations/board.ts")).serveBoard(settings, flags, advice));
}

const program = new Command("khumaar")
  .description(
    "A Discord bot that runs table-top combats. With no command, it runs the bot, or without a token the board.",
  )
  .version(JSON.parse(readFileSync(asset("package.json"), "utf8")).version)
  .showHelpAfterError()
  .action(async () => {
    const env = environment();
    const settings = readSettings(env);
    if (settings.token) return untilStopped((await import("./operations/serve.ts")).serve(settings, settings.token));
    if (needsToken(env)) throw new Fault(`${NO_TOKEN}\nTo play without Discord, run: khumaar board`);
    return runBoard({}, ADD_DISCORD);
  });

program
  .command("board")
  .description("play in a browser, without Discord")
  .option("--port <number>", "the port to listen on; 0 takes a free one", whole(0, 65_535))
  .option("--lan", "let other devices on the network join")
  .option("--database <file>", "keep the games in this file")
  .addOption(seed())
  .addOption(new Option("--language <code>", "the language, if not each browser's own").choices(LANGUAGES))
  .action((options) => runBoard(options));

program
  .command("play [script]")
  .description("play the slash commands in this terminal, from a script or at a prompt")
  .option("--json", "print one line of JSON for each command")
  .option("--database <file>", "keep the fights in this file")
  .option("--files <folder>", "save pictures and exports in this folder")
  .addOption(seed())
  .addOption(language())
  .action(async (script, options) => failUnless(await (await offline()).runPlay(script, options)));

program
  .command("demo")
  .description("watch a starter fight play itself")
  .addOption(new Option("--rules <game>", "the game to show").choices(games).default(games[0]))
  .option("--fast", "do not pause for reading")
  .addOption(seed())
  .addOption(language())
  .action(async (options) => (await offline()).runDemo(options));

program
  .command("simulate <script>")
  .description("play a script, then let the autopilot finish its fight many times")
  .option("--fights <count>", "how many times", whole(1, 10_000_000), 1000)
  .option(
    "--level <side=level>",
    "how a side plays: novice, skilled or master; may be repeated",
    (one, all: string[] = []) => [...all, one],
  )
  .option("--json", "print the result as JSON")
  .addOption(seed())
  .addOption(language())
  .action(async (script, options) => (await offline()).runSimulate(script, options));

program
  .command("verify <file>")
  .description("check the dice of a record from /combat export")
  .action(async (file) => (await offline()).runVerify(file));

program
  .command("pack")
  .description("work with packs")
  .command("check <files...>")
  .description("list the errors of packs or tables; later files may refer to earlier ones")
  .addOption(new Option("--rules <game>", "the game that a table is for").choices(games))
  .option("--json", "print each pack as it was read")
  .addOption(language())
  .action(async (files, options) =>
    failUnless((await import("./operations/pack-check.ts")).checkPacks(files, options)),
  );

program
  .command("doctor")
  .description("check the set-up, and say how to mend each fault")
  .action(async () => failUnless(await (await import("./operations/doctor/index.ts")).doctor()));

program
  .command("backup <file>")
  .description("copy the database, even while the bot runs")
  .action(async (file) => {
    const env = environment();
    checkInVolumes(file, env);
    (await import("./operations/backup.ts")).backUp(databasePathOf(env), file);
    console.log(`Backed up to ${file}`);
  });

program
  .command("restore")
  .description("put a backup in the database's place, while the bot is stopped")
  .argument("<file>", "the backup, or - to read it from standard input")
  .action(async (file) => {
    const told = await (await import("./operations/restore.ts")).restore(file, readSettings(environment()));
    console.log(told.join("\n"));
  });

program
  .command("split")
  .description("divide the database among more shards")
  .argument("<count>", "the new SHARD_COUNT", whole(1, MOST_SHARDS))
  .action(async (shards) => {
    const { split, settingsOf } = await import("./operations/split.ts");
    for (const part of split(databasePathOf(environment()), shards)) console.log(settingsOf(part, shards));
  });

program
  .command("erase")
  .description("erase all that is stored about a user or a server")
  .option("--user <id>", "their characters, and their id and names in every fight", discordId)
  .option("--server <id>", "its fights, characters, packs and settings", discordId)
  .action(async (whom) =>
    console.log(await (await import("./operations/erase.ts")).erase(databasePathOf(environment()), whom)),
  );

function report(error: unknown): void {
  console.error(error instanceof Fault ? error.message : error);
  process.exitCode = 1;
}

// The canvas library looks for fonts in the home folder as it loads, and fails if there is none. Our own font is enough.
if (homeFolder() === undefined) process.env.DISABLE_SYSTEM_FONTS_LOAD = "1";

// A reader such as `head` may stop listening before the end.
process.stdout.on("error", (error) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  report(error);
}
