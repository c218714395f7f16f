import { randomUUID } from "node:crypto";
import { Context } from "../commands/core/context.ts";
import type { Reply, Result } from "../commands/core/reply.ts";
import { NO_REPLY } from "../commands/core/reply.ts";
import { say } from "../engine/phrase.ts";
import type { Caller } from "../engine/request.ts";
import { noTrial } from "../engine/trial.ts";
import type { AutopilotTurns } from "../fights/autopilot.ts";
import { taskOf } from "../fights/autopilot.ts";
import { commitFit, commitTurns } from "../fights/commit.ts";
import { currentSeed } from "../fights/details.ts";
import type { Fight } from "../fights/fight.ts";
import type { RunTrial } from "../fights/fitting.ts";
import { fitFor } from "../fights/fitting.ts";
import type { Dispatcher } from "./dispatcher.ts";
import type { Notice } from "./notices.ts";
import { botIn } from "./notices.ts";

type Place = Pick<Caller, "guild" | "channel">;

/** Stores what has been worked out. */
type Store = (context: Context) => Result;

/** Has workers finish the answers that did not come within their command: the autopilot's turns, and the fitting before a start. */
export class SlowAutopilot {
  private readonly underWay = new Set<string>();

  constructor(private readonly dispatcher: Pick<Dispatcher, "services" | "transact">) {}

  /** What the channel is to hear, each part once it is stored, until the autopilot has caught up. */
  async *answers({ guild, channel }: Place): AsyncGenerator<Notice> {
    if (this.underWay.has(channel)) return;
    this.underWay.add(channel);
    try {
      for (let awaitsAutopilot = true; awaitsAutopilot; ) {
        const place = { id: randomUUID(), guild, channel };
        const reply = await this.playOn(botIn(place));
        // After a failure the fight is still due, so `Background.nudges` brings it back.
        awaitsAutopilot = reply.awaitsAutopilot ?? false;
        for (const message of reply.messages) if (!message.private) yield { ...place, message, changed: reply.changed };
      }
    } finally {
      this.underWay.delete(channel);
    }
  }

  private async playOn(caller: Caller): Promise<Reply> {
    const { services } = this.dispatcher;
    const before = Context.of(services, caller);
    if (!before.latest || !before.fight.awaitsAutopilot) return NO_REPLY;
    const { hash } = before.fight.details.head;
    const store = await (before.fight.awaitsFitting
      ? this.fit(before.fight, caller)
      : this.think(before.fight, caller));
    return this.dispatcher.transact(caller, (context) => {
      const { fight } = context;
      // A command that came meanwhile has made it out of date.
      if (fight.details.head.hash !== hash) return { ...NO_REPLY, awaitsAutopilot: fight.awaitsAutopilot };
      return store(context);
    });
  }

  private async think(fight: Fight, caller: Caller): Promise<Store> {
    const { services } = this.dispatcher;
    const task = taskOf(fight, services.dice.queue);
    const turns = await services.workers.run(caller.guild, "autopilot", task).catch((error): AutopilotTurns => {
      services.report(error, caller, fight.row.id);
      return { ...task, events: [], traces: [], story: [say("auto-failed")], autopilot: { mode: "off" } };
    });
    return (context) => commitTurns(context.running({ name: "gm auto", options: {} }, false), turns);
  }

  private async fit(fight: Fight, caller: Caller): Promise<Store> {
    const { services } = this.dispatcher;
    // A trial that fails counts as too slow, so that the fight still starts, with a rougher fit.
    const run: RunTrial = (task) =>
      services.workers.run(caller.guild, "trial", task).catch((error) => {
        services.report(error, caller, fight.row.id);
        return { ...noTrial(), steps: Number.POSITIVE_INFINITY };
      });
    const { dice } = fight.details;
    const fit = await fitFor(fight, run, {
      seed: currentSeed(dice),
      rolled: dice.rolled,
      queue: [...services.dice.queue],
    });
    return (context) =>
      fit ? commitFit(context.running({ name: "combat start", options: {} }, false), fit) : NO_REPLY;
  }
}
