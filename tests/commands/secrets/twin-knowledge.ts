import { CHANNEL } from "../../../src/engine/viewer.ts";
import { viewOf } from "../../../src/fights/viewing/view.ts";
import { screenMessages } from "../../../src/views/screens/screen.ts";
import { IN_THIS_THREAD } from "../../../src/workers/jobs.ts";
import { fileOf, TestServer } from "../../support/test-server.ts";
import { withSeededOdds } from "../../support/workers.ts";

export type Command = [user: string, name: string, options?: object];

const SUGGESTED = [
  ["attack", "target"],
  ["cast", "target"],
  ["move", "to"],
  ["use", "target"],
  ["sheet", "who"],
  ["pass", "as"],
  ["join", "at"],
];

/** All that a player can find out by looking and asking. */
export async function knowledgeOf(server: TestServer, user: string): Promise<unknown> {
  const status = await server.run(user, "combat status");
  const answers = [status];
  for (const name of ["combat log", "hint", "combat odds", "combat list"]) answers.push(await server.run(user, name));
  for (const choice of status.choices.filter(({ id }) => /^(page|mine|more|actors):/.test(id))) {
    answers.push(await server.tap(user, choice));
  }
  return [
    answers.map(({ messages }) => messages),
    screenMessages(viewOf(server.fight, null)),
    ...[null, user].map((viewer) => viewOf(server.fight, viewer, { withPlaces: true })),
    // The intents, as they would be shown if the bot took over.
    server.fight.rules.scene(server.fight.state, { ...CHANNEL, isAgainstBot: true }),
    server.tracker,
    JSON.parse(fileOf(await server.run(user, "combat export"))),
    await Promise.all(SUGGESTED.map(([name = "", option = ""]) => server.suggestions(user, name, option))),
  ];
}

export function withoutMoments(seen: unknown): unknown {
  return JSON.parse(
    JSON.stringify(seen)
      .replace(/("id":"\w+:\d+):\d+:/g, "$1::")
      .replace(/"moment":\d+/g, '"moment":0'),
  );
}

export function serverWithSeededOdds(): TestServer {
  return Object.assign(new TestServer(), { workers: withSeededOdds(IN_THIS_THREAD) });
}
