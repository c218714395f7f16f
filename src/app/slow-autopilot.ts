import { randomUUID } from "node:crypto";
import { Context } from "../commands/core/context.ts";
import type { Reply } from "../commands/core/reply.ts";
import { NO_REPLY } from "../commands/core/reply.ts";
import { say } from "../engine/phrase.ts";
import type { Caller } from "../engine/request.ts";
import type { AutopilotTurns } from "../fights/autopilot.ts";
import { taskOf } from "../fights/autopilot.ts";
import { commitTurns } from "../fights/commit.ts";
import type { Dispatcher } from "./dispatcher.ts";
import type { Notice } from "./notices.ts";
import { botIn } from "./notices.ts";

type Place = Pick<Caller, "guild" | "channel">;

/** Has workers play for the fights whose autopilot did not finish within a command. */
export class SlowAutopilot {
  private readonly underWay = new Set<string>();

  constructor(private readonly dispatcher: Pick<Dispatcher, "services" | "transact">) {}

  /** What the channel is to hear, each part once it is stored, until the autopilot has caught up. */
  async *answers({ guild, channel }: Place): AsyncGenerator<Notice> {
    if (this.underWay.has(channel)) return;
    this.underWay.add(channel);
    try {
      for (let isBehind = true; isBehind; ) {
        const place = { id: randomUUID(), guild, channel };
        const reply = await this.playOn(botIn(place));
        // After a failure the fight is still due, so `Background.nudges` brings it back.
        isBehind = reply.isBehind ?? false;
        for (const message of reply.messages) if (!message.private) yield { ...place, message, changed: reply.changed };
      }
    } finally {
      this.underWay.delete(channel);
    }
  }

  private async playOn(caller: Caller): Promise<Reply> {
    const { services } = this.dispatcher;
    const before = Context.of(services, caller);
    if (!before.latest || !before.fight.isBehind) return NO_REPLY;
    const { hash } = before.fight.details.head;
    const task = taskOf(before.fight, services.dice.queue);
    const turns = await services.workers.run(caller.guild, "autopilot", task).catch((error): AutopilotTurns => {
      services.report(error, caller, before.latest?.id);
      return { ...task, events: [], traces: [], story: [say("auto-failed")], autopilot: { mode: "off" } };
    });
    return this.dispatcher.transact(caller, (context) => {
      const { fight } = context;
      // A command that came meanwhile has made these turns out of date.
      if (fight.details.head.hash !== hash) return { ...NO_REPLY, isBehind: fight.isBehind };
      return commitTurns(context.running({ name: "gm auto", options: {} }, false), turns);
    });
  }
}
