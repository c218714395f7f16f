import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Dispatcher } from "../../../src/app/dispatcher.ts";
import type { Command } from "../../../src/commands/core/command.ts";
import { COMMANDS } from "../../../src/commands/index.ts";
import { suggestionOf } from "../../../src/discord/messages/payload.ts";
import type { RawOptions } from "../../../src/engine/game/request.ts";
import { LANGUAGES } from "../../../src/engine/language.ts";
import { sized } from "../../support/length.ts";
import { GAMES, TestServer } from "../../support/test-server.ts";
import { remembering } from "../../support/workers.ts";

/** How many of an option's labels are tried at each moment of a fight. */
const SAMPLE = sized(1, 4);
/** The moves from one moment to the next, once it has started. */
const MOVES = sized([0, 4], [0, 1, 3, 5, 8]);

/** Every option of every command that has suggestions, so that a new one is tried without being listed. */
const SUGGESTING = COMMANDS.flatMap((command) =>
  Object.entries(command.options).flatMap(([option, { suggest }]) => (suggest ? { command, option } : [])),
);

/** A label and its value ask for the same hint, in every language, and its search would be half of these tests' work. */
const workers = remembering("hint");

/** A user of a server, whose commands all meet the same dice and are taken back. */
class Typist {
  private readonly dispatcher: Dispatcher;

  constructor(
    private readonly server: TestServer,
    private readonly user: string,
  ) {
    this.dispatcher = new Dispatcher({
      ...server.dispatcher.services,
      workers,
      dice: { newSeed: () => "seed", queue: [] },
    });
  }

  /** Tries some of the labels that differ from their values, and gives the options that had any. */
  async typeLabelsBack(seed: number): Promise<string[]> {
    const tried: string[] = [];
    for (const { command, option } of SUGGESTING) {
      const others = await this.requiredBeside(command, option);
      const offered = await this.suggestions(command, others, option);
      const labelled = offered.filter(({ label, value }) => label !== value);
      const size = Math.min(SAMPLE, labelled.length);
      const [sample = []] = fc.sample(fc.shuffledSubarray(labelled, { minLength: size, maxLength: size }), {
        seed,
        numRuns: 1,
      });
      for (const { label, value } of sample) {
        const answerTo = (text: string) => this.answer(command, { ...others, [option]: text });
        expect(await answerTo(suggestionOf({ label, value }).name), `/${command.name} ${option}:${label}`).toEqual(
          await answerTo(value),
        );
        tried.push(`${command.name} ${option}`);
      }
    }
    return tried;
  }

  private async requiredBeside(command: Command, option: string): Promise<RawOptions> {
    const options: Record<string, RawOptions[string]> = {};
    for (const [name, { required, choices, range }] of Object.entries(command.options)) {
      if (!required || name === option) continue;
      const [first] = await this.suggestions(command, options, name);
      options[name] = first?.value ?? choices?.[0] ?? range?.[0] ?? "Anything";
    }
    return options;
  }

  private suggestions({ name }: Command, options: RawOptions, option: string) {
    return this.dispatcher.suggest(this.server.caller(this.user), { name, options }, option);
  }

  private async answer({ name }: Command, options: RawOptions) {
    const { db } = this.server;
    db.$client.exec("BEGIN");
    const reply = await this.dispatcher.answer(this.server.caller(this.user), { kind: "command", name, options });
    const messages = reply.later ? [await reply.later()] : reply.messages;
    db.$client.exec("ROLLBACK");
    return messages.map(({ tone, text }) => ({ tone, text }));
  }
}

describe.each(GAMES)("in %s", (game) => {
  test.each(LANGUAGES)("a suggestion's label in %s does what its value does", async (language) => {
    const server = await TestServer.gathered(game);
    server.place = { managesServer: true };
    await server.play(`gm: /settings language to:${language}`);
    const seed = LANGUAGES.indexOf(language);
    const tried = await new Typist(server, "gm").typeLabelsBack(seed);
    await server.play("gm: /combat start");
    for (const moves of MOVES) {
      for (let move = 0; move < moves; move += 1) await server.move();
      tried.push(...(await new Typist(server, server.awaited).typeLabelsBack(seed + moves)));
    }
    server.place = { managesServer: true, channel: "empty" };
    tried.push(...(await new Typist(server, "gm").typeLabelsBack(seed)));
    expect(tried).toEqual(
      expect.arrayContaining(["combat new encounter", "help topic", expect.stringMatching(/^(attack|move) /)]),
    );
  });
});
