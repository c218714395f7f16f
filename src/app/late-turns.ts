import PQueue from "p-queue";
import { Context } from "../commands/core/context.ts";
import { NO_REPLY, type Reply, type Result } from "../commands/core/reply.ts";
import type { Caller } from "../engine/game/request.ts";
import { say } from "../engine/phrase.ts";
import { taskOf } from "../fights/autopilot/autopilot.ts";
import { fitFor, type RunTrial } from "../fights/autopilot/fitting.ts";
import type { AutopilotTurns } from "../fights/change.ts";
import { commitFit, commitTurns } from "../fights/changing/commit.ts";
import { currentSeed } from "../fights/details.ts";
import type { Fight } from "../fights/fight.ts";
import { trialsFor } from "../workers/jobs.ts";
import { Lanes } from "../workers/lanes.ts";
import type { ChannelKey } from "./changes.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { botIn } from "./own-work.ts";

/** Stores what has been worked out. */
type Store = (context: Context) => Result;

/** As many as there are threads. More would take turns at them, and all end late. */
const FITS_AT_ONCE = 2;

/** Has workers finish what did not fit into its command: the autopilot's turns, and the fitting before a start. */
export class LateTurns {
  private readonly underWay = new Set<string>();
  private readonly fits = new PQueue({ concurrency: FITS_AT_ONCE });
  /** A server fits one fight at a time, which leaves a place for the others. */
  private readonly servers = new Lanes();

  constructor(private readonly dispatcher: Dispatcher) {}

  /** Stores one part after another, until a channel's fight no longer waits for the autopilot. `request` is what they answer. */
  async catchUp(where: ChannelKey, request: string): Promise<void> {
    if (this.underWay.has(where.channel)) return;
    this.underWay.add(where.channel);
    try {
      // After a failure the fight is still due, so `Reminders` brings it back.
      while ((await this.playOn(botIn(where), request)).awaitsAutopilot);
    } finally {
      this.underWay.delete(where.channel);
    }
  }

  private playOn(caller: Caller, request: string): Promise<Reply> {
    const step = () => this.step(caller, request);
    const awaitsFitting = this.waitingFight(caller)?.awaitsFitting;
    return awaitsFitting ? this.servers.add(caller.guild, () => this.fits.add(step)) : step();
  }

  private async step(caller: Caller, request: string): Promise<Reply> {
    const before = this.waitingFight(caller);
    if (!before) return NO_REPLY;
    const { hash } = before.details.head;
    const store = await (before.awaitsFitting ? this.fit(before, caller) : this.think(before, caller));
    const storeIfCurrent: Store = (context) => {
      const { details, awaitsAutopilot } = context.fight;
      // A command that came meanwhile has made it out of date.
      return details.head.hash === hash ? store(context) : { ...NO_REPLY, awaitsAutopilot };
    };
    return this.dispatcher.transact(caller, storeIfCurrent, request);
  }

  private waitingFight(caller: Caller): Fight | undefined {
    const context = Context.of(this.dispatcher.services, caller);
    return context.latest && context.fight.awaitsAutopilot ? context.fight : undefined;
  }

  private async think(fight: Fight, caller: Caller): Promise<Store> {
    const { services } = this.dispatcher;
    const task = taskOf(fight, services.dice.queue);
    const turns = await services.workers.run(caller.guild, "autopilot", task).catch((error): AutopilotTurns => {
      services.report(error, caller, fight.row.id);
      return { ...task, events: [], story: [say("auto-failed")], autopilot: { mode: "off" } };
    });
    return (context) => commitTurns(context.running({ name: "gm auto", options: {} }, false), turns);
  }

  private async fit(fight: Fight, caller: Caller): Promise<Store> {
    const { workers, dice, report } = this.dispatcher.services;
    const run = trialsFor(workers, caller.guild);
    // The thread may have died of what an earlier job left in it, so a new one gets a try.
    const runTwice: RunTrial = (task) => run(task).catch(() => run(task));
    const { dice: seeds } = fight.details;
    const opening = { seed: currentSeed(seeds), rolled: seeds.rolled, queue: [...dice.queue] };
    const asWritten = { verb: "fit", level: fight.chosenLevel ?? "novice" } as const;
    const fit = await fitFor(fight, runTwice, opening).catch((error) => {
      report(error, caller, fight.row.id);
      return asWritten;
    });
    return (context) =>
      fit ? commitFit(context.running({ name: "combat start", options: {} }, false), fit) : NO_REPLY;
  }
}
