import { randomBytes, randomUUID } from "node:crypto";
import { join } from "node:path";
import { Dispatcher } from "../src/app/dispatcher.ts";
import { standardFights } from "../src/app/standard-fights.ts";
import type { Call } from "../src/engine/game/request.ts";
import { archiveFight } from "../src/fights/record/archiving.ts";
import { RULE_SETS } from "../src/rules/index.ts";
import { openDatabase } from "../src/storage/file/database.ts";
import { storeIn } from "../src/storage/store.ts";
import { choicesOf, type Message } from "../src/views/message.ts";
import { IN_THIS_THREAD } from "../src/workers/jobs.ts";
import { folder, idOf } from "./rig.ts";

/** Sends a command, or taps a control by its id. */
type Run = (guild: number, channel: number, user: string, call: Call | string) => Promise<readonly Message[]>;

/** Fills a database through the real commands, without Discord. */
async function fill(name: string, play: (run: Run) => Promise<unknown>): Promise<string> {
  const path = join(folder, `${name}.db`);
  const db = openDatabase(path);
  const store = storeIn(db);
  const dice = { newSeed: () => randomBytes(32).toString("hex"), queue: [] };
  const dispatcher = new Dispatcher({
    workers: IN_THIS_THREAD,
    store,
    dice,
    now: Date.now,
    report: console.error,
  });
  await play(async (guild, channel, user, call) => {
    const place = { guild: idOf("guild", guild), channel: idOf("channel", channel), lacks: [], readsTextMaps: false };
    const who = { user: { id: user, name: user }, roles: [], managesServer: false, language: "en" } as const;
    const { ok, messages } = await dispatcher.answer(
      { id: randomUUID(), ...place, ...who },
      typeof call === "string" ? { kind: "tap", id: call } : { kind: "command", ...call },
    );
    if (!ok) throw new Error(JSON.stringify(messages));
    return messages;
  });
  // A bot archives each fight as it closes. Otherwise it would catch up on all of them while it is being measured.
  for (const key of store.fights.toArchive(Number.MAX_SAFE_INTEGER)) await archiveFight(store, key);
  db.$client.exec("update receipts set untold = null").close();
  return path;
}

/** Running starter fights of all games, 100 to a server, in channels other than those of the players. */
export function withOpenFights(count: number): Promise<string> {
  const fights = RULE_SETS.map(({ name }) => standardFights(name)[0]);
  const start = { user: "gm", call: { name: "combat start", options: {} } };
  const open = async (run: Run, index: number) => {
    for (const { user, call } of [...fights[index % fights.length].setup, start]) {
      await run(Math.floor(index / 100), 1000 + index, user, call);
    }
  };
  return fill(`open-${count}`, (run) => Promise.all(Array.from({ length: count }, (_, index) => open(run, index))));
}

/** One quest fight in the first player's channel, in which everybody has passed until its record is so long. */
export function withLongFight(commands: number, user: string): Promise<string> {
  const calls = [...standardFights("quest")[0].setup.map(({ call }) => call), { name: "combat start", options: {} }];
  return fill(`long-${commands}`, async (run) => {
    for (let index = 0; index < commands; index += 1)
      await run(0, 0, user, calls[index] ?? { name: "pass", options: {} });
  });
}

/** One party in the first player's channel, which has played so many expeditions to their ends by the first button. */
export function withEvenings(count: number, user: string): Promise<string> {
  return fill(`evenings-${count}`, async (run) => {
    for (let evening = 0; evening < count; evening += 1) {
      const options = { difficulty: "off", depth: 1, party: evening > 0 ? "last" : undefined };
      let messages = await run(0, 0, user, { name: "adventure expedition", options });
      if (evening === 0) messages = await run(0, 0, user, { name: "join", options: { character: "Warrior" } });
      for (let tap = onward(messages); tap; tap = onward(messages)) messages = await run(0, 0, user, tap);
    }
  });
}

/** The first choice that plays on. An ending has none. */
function onward(messages: readonly Message[]): string | undefined {
  const choices = messages.flatMap(({ controls = [] }) => controls.flatMap(choicesOf));
  return choices.find(({ id }) => /^(act|learn|loot|scene):|pass$/.test(id))?.id;
}
