import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import type { App } from "../../src/app/app.ts";
import { Housekeeper } from "../../src/app/housekeeper.ts";
import { Reminders } from "../../src/app/reminders.ts";
import type { Caller } from "../../src/engine/game/request.ts";
import { plainText } from "../../src/views/words/text.ts";
import { IN_THIS_THREAD } from "../../src/workers/jobs.ts";
import { TestServer } from "../support/test-server.ts";

const LOBBY = "gm: /combat new encounter:Goblin Ambush difficulty:easy \n ana: /join character:Warrior";

function start(app: App, caller: Caller) {
  return app.dispatcher.answer(caller, { kind: "command", name: "combat start", options: {} });
}

test("with no front end at all, the app reminds players and archives closed fights", async () => {
  const server = new TestServer();
  server.place = { channel: "closed" };
  await server.play("gm: /combat new \n gm: /combat end");
  server.place = {};
  await server.play(`${LOBBY} \n gm: /combat start \n admin: /settings reminders after:1h`);
  server.now += 2 * 3600_000;
  const changes = await server.runInApp(async (app) => {
    app.start();
    onTestFinished(() => app.stop());
    await vi.waitUntil(() => server.store.fights.toArchive(1).length === 0, 20_000);
  });
  expect(changes.flatMap(({ messages }) => messages.map(({ ping }) => ping && plainText(ping.text)))).toEqual([
    expect.stringContaining("still waiting"),
  ]);
});

test("a refusal and a question publish nothing, and a late answer names the request that it answers", async () => {
  const server = await TestServer.after(LOBBY);
  const gm = server.caller("gm");
  const changes = await server.runInApp(async (app) => {
    await start(app, server.caller("bo"));
    await app.dispatcher.answer(server.caller("ana"), { kind: "command", name: "combat status", options: {} });
    await start(app, gm);
  });
  expect(changes).toMatchObject([
    { id: gm.id, answers: undefined, awaitsAutopilot: true },
    { answers: gm.id, awaitsAutopilot: false, isVisible: true },
  ]);
});

test("fights that many servers start at once are fitted one after another, two at a time", async () => {
  const server = new TestServer();
  const guilds = ["a", "b", "c", "d", "e", "f"];
  const callers: Caller[] = [];
  for (const guild of guilds) {
    server.place = { guild, channel: guild };
    await server.play(LOBBY);
    callers.push(server.caller("gm"));
  }
  const trials: string[] = [];
  server.workers = {
    async run(guild, name, input) {
      trials.push(guild);
      // Like a real thread, it lets the others' commands through meanwhile.
      await new Promise(setImmediate);
      return IN_THIS_THREAD.run(guild, name, input);
    },
  };
  await server.runInApp((app) => Promise.all(callers.map((caller) => start(app, caller))));
  const underWayAt = (at: number) =>
    guilds.filter((each) => trials.indexOf(each) <= at && at <= trials.lastIndexOf(each));
  expect([...new Set(trials)]).toEqual(guilds);
  expect(Math.max(...trials.map((_, at) => underWayAt(at).length))).toBe(2);
});

test.each(["/spawn enemy:Wolf", "/combat start"])(
  "a %s ends a forecast, which is neither stored nor published",
  async (line) => {
    const server = await TestServer.after("gm: /combat new \n gm: /spawn enemy:Goblin");
    let trials = 0;
    server.workers = {
      async run(guild, name, input) {
        trials += 1;
        if (trials === 1) await server.play(`gm: ${line}`);
        return IN_THIS_THREAD.run(guild, name, input);
      },
    };
    const join = { kind: "command", name: "join", options: { character: "Warrior" } } as const;
    const changes = await server.runInApp((app) => app.dispatcher.answer(server.caller("ana"), join));
    expect([trials, changes.length, server.fight.details.forecast]).toEqual([1, 1, undefined]);
  },
);

test("a chore that fails is reported once, and then rests", async () => {
  const server = await TestServer.after("gm: /combat new \n gm: /combat end");
  server.db.$client.exec("create trigger broken before insert on archives begin select raise(abort, 'broken'); end");
  const report = vi.fn();
  const housekeeper = new Housekeeper({ ...server.dispatcher.services, report });
  await housekeeper.tidy();
  await housekeeper.tidy();
  expect(report).toHaveBeenCalledOnce();
});

test("a reminder that meets a full disk is sent soon after, since its fight is not broken", async () => {
  const server = await TestServer.after(`${LOBBY} \n gm: /combat start \n admin: /settings reminders after:1h`);
  let isFull = true;
  server.db.$client.function("write", () => {
    if (!isFull) return 0;
    isFull = false;
    throw new Sqlite.SqliteError("database or disk is full", "SQLITE_FULL");
  });
  server.db.$client.exec("create trigger disk before update of details on fights begin select write(); end");
  const reminders = new Reminders(server.dispatcher);
  server.now += 2 * 3600_000;
  expect([await server.reminders(reminders), isFull]).toEqual([[], false]);
  server.now += 10_000;
  expect(await server.reminders(reminders)).toHaveLength(1);
});
