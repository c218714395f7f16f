import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { standardFights } from "../src/app/standard-fights.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { IN_MEMORY, openDatabase } from "../src/storage/database.ts";
import { storeIn } from "../src/storage/store.ts";
import { Session } from "../src/terminal/session.ts";
import { draw } from "../src/workers/drawing.ts";
import type { Request } from "../tests/stand-in/index.ts";
import { drive, isAccepted, pinger, player } from "./players.ts";
import { BARE, folder, KHUMAAR, median, quantile, type Rig, withBot } from "./rig.ts";

const CHANNELS = 32;
const COMMANDS = { warmUp: 4000, load: 8000, alone: 1000, inFight: 97 };
const RAMP = { warmUp: 600, first: 30, factor: 1.15, seconds: 4, restMs: 1500, misses: 2 };
const RESTARTS = 3;
const PICTURES = 30;

export function playersOf(rig: Rig, script: string) {
  return Array.from({ length: CHANNELS }, (_, index) =>
    script === BARE ? pinger(rig.user(index)) : player(rig.user(index), index),
  );
}

/** The times of the bot's writes to its trackers from now on: posts, edits and pins, which share a rate limit. */
function watchTrackers({ discord }: Rig): { at: number; withPicture: boolean }[] {
  const writes: { at: number; withPicture: boolean }[] = [];
  discord.fail(({ method, path, files }: Request) => {
    const isWrite = method !== "GET" && path.includes("/channels/");
    if (isWrite) writes.push({ at: performance.now(), withPicture: files.length > 0 });
    return false;
  });
  return writes;
}

/** 32 channels at once, and then one user alone, in a channel where maps are text. */
export function underLoad(script: string) {
  return withBot(script, undefined, async (rig) => {
    const players = playersOf(rig, script);
    await drive(players, COMMANDS.warmUp);
    const writes = watchTrackers(rig);
    const began = performance.now();
    const { perSecond, times } = await drive(players, COMMANDS.load);
    const ended = performance.now();
    const writesPerSecond = (writes.length / CHANNELS / (ended - began)) * 1000;
    await rig.discord.settled(2500);
    const catchUpSeconds = ((writes.findLast(({ withPicture }) => withPicture)?.at ?? ended) - ended) / 1000;
    const megabytes = rig.residentMegabytes();
    rig.user(0).channel.deny("AttachFiles");
    const alone = await drive(players.slice(0, 1), COMMANDS.alone);
    const accepted = times.length / COMMANDS.load;
    return {
      perSecond,
      p99: quantile(times, 0.99),
      median: median(alone.times),
      megabytes,
      writesPerSecond,
      catchUpSeconds,
      accepted,
    };
  });
}

/** The highest rate at which nine replies in ten come with their map. It tries ever higher ones, until two in a row fail. */
export function picturedPerSecond(): Promise<number> {
  return withBot(KHUMAAR, undefined, async (rig) => {
    const players = playersOf(rig, KHUMAAR);
    let pictures = 0;
    rig.discord.fail(({ method, path, files }: Request) => {
      if (method === "POST" && !path.includes("/channels/")) pictures += files.length;
      return false;
    });
    await drive(players, COMMANDS.warmUp);
    await drive(players, RAMP.warmUp, RAMP.first);
    let best = 0;
    for (let [rate, misses] = [RAMP.first, 0]; misses < RAMP.misses; rate *= RAMP.factor) {
      await rig.discord.settled(RAMP.restMs);
      pictures = 0;
      const { perSecond, screens } = await drive(players, rate * RAMP.seconds, rate);
      const isMet = pictures >= 0.9 * screens;
      if (isMet) best = Math.max(best, perSecond);
      // Replies that wait for their maps slow the players down, and then no higher rate can be had.
      misses = isMet && perSecond >= 0.9 * rate ? 0 : misses + 1;
    }
    return best;
  });
}

export function readyMs(script: string, database?: string): Promise<number> {
  return withBot(script, database, async (rig) => rig.readyMs);
}

/** The median time of one user's commands. */
export function commandMs(database: string): Promise<number> {
  return withBot(KHUMAAR, database, async (rig) => {
    const players = [player(rig.user(0), 0)];
    await drive(players, COMMANDS.alone);
    return median((await drive(players, COMMANDS.alone)).times);
  });
}

/** The median time of a command in a stored fight: of the first after a restart, and of the next ones. */
export async function inFightMs(database: string, line: string): Promise<{ first: number; later: number }> {
  const runs: number[][] = [];
  while (runs.length < RESTARTS) runs.push(await withBot(KHUMAAR, database, (rig) => repeat(rig, line)));
  return { first: median(runs.map(([first]) => first)), later: median(runs.flatMap((times) => times.slice(1))) };
}

async function repeat(rig: Rig, line: string): Promise<number[]> {
  await sleep(300);
  const times: number[] = [];
  while (times.length < COMMANDS.inFight) {
    const exchange = await rig.user(0).run(line);
    if (!isAccepted(exchange)) throw new Error(exchange.text);
    times.push(exchange.first.ms);
  }
  return times;
}

const joining = (heroes: string[]) => heroes.map((hero) => `ana: /join character:${hero}`);

const SIMULATED = {
  quest: {
    fights: 5000,
    lines: [
      "gm: /combat new map:12x10",
      ...joining(["Warrior", "Archer", "Healer", "Wizard"]),
      "gm: /spawn enemy:Goblin count:4",
    ],
  },
  seals: {
    fights: 600,
    lines: [
      "gm: /combat new encounter:Brigands at the Ford",
      ...joining(["Shieldbearer", "Duellist", "Pistoleer", "Summoner"]),
    ],
  },
};

export function simulatedPerSecond(game: keyof typeof SIMULATED): number {
  const { fights, lines } = SIMULATED[game];
  const script = join(folder, `${game}.play`);
  writeFileSync(script, lines.join("\n"));
  const output = execFileSync(process.execPath, [KHUMAAR, "simulate", script, "--fights", String(fights), "--json"]);
  const { commands, seconds } = JSON.parse(String(output));
  return commands / seconds;
}

/** The median time to draw and encode the map of a starter fight, over all games. */
export async function drawingMs(): Promise<number> {
  const times: number[] = [];
  for (const { name } of RULE_SETS) {
    const session = new Session({ store: storeIn(openDatabase(IN_MEMORY)), language: "en", folder });
    for (const { user, call } of standardFights(name)[0].setup) await session.run(user, call);
    await session.run("gm", { name: "combat start", options: {} });
    const [{ picture }] = (await session.run("gm", { name: "combat status", options: {} })).messages;
    if (!picture) throw new Error(`The status of ${name} has no picture`);
    for (let count = 0; count < PICTURES; count += 1) {
      const began = performance.now();
      await draw(picture);
      times.push(performance.now() - began);
    }
  }
  return median(times);
}
