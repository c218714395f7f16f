import { setTimeout as sleep } from "node:timers/promises";
import { isAccepted, type Player, pinger, player } from "./players.ts";
import { BARE, type Rig, withBot } from "./rig.ts";
import { median, quantile } from "./table.ts";

/** Discord's global limit lets a bot's trackers follow about so many commands. */
export const PER_SECOND = 50;
export const SECONDS = Number(process.env.SECONDS_OF_LOAD ?? 60);

export function playersOf({ users }: Rig, script: string): Player[] {
  return users.map((user, index) => (script === BARE ? pinger(user) : player(user, index)));
}

/** Has the tables send `PER_SECOND` commands a second between them. Each waits for an answer before its next. */
export async function pace(tables: readonly (() => Promise<void>)[], seconds: number): Promise<void> {
  const began = performance.now();
  let sent = 0;
  const play = async (next: () => Promise<void>) => {
    while (sent < seconds * PER_SECOND) {
      await sleep(Math.max(0, began + (sent++ / PER_SECOND) * 1000 - performance.now()));
      await next();
    }
  };
  await Promise.all(tables.map(play));
}

export async function drive(players: readonly Player[], seconds: number) {
  const times: number[] = [];
  const began = performance.now();
  let [turns, maps] = [0, 0];
  const play = async (next: Player) => {
    const exchange = await next();
    if (isAccepted(exchange)) times.push(exchange.first.ms);
    const turn = exchange.messages.find(({ controls, ephemeral }) => controls.length > 0 && !ephemeral);
    if (turn) turns += 1;
    if (turn?.files.length) maps += 1;
  };
  await pace(
    players.map((next) => () => play(next)),
    seconds,
  );
  const perSecond = (times.length / (performance.now() - began)) * 1000;
  return { perSecond, median: median(times), p99: quantile(times, 0.99), withMap: maps / turns };
}

/** The first half of the load is not measured, since every table begins in its lobby and the code is still cold. */
export function underLoad(script: string) {
  return withBot(script, undefined, async (rig) => {
    const players = playersOf(rig, script);
    await drive(players, SECONDS / 2);
    return { ...(await drive(players, SECONDS / 2)), megabytes: rig.residentMegabytes() };
  });
}
