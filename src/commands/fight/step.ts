import { isDeepStrictEqual } from "node:util";
import type { Content } from "../../engine/content.ts";
import { decide, playOn } from "../../engine/decide.ts";
import { finder } from "../../engine/names.ts";
import type { Order } from "../../engine/orders.ts";
import type { Phrase } from "../../engine/phrase.ts";
import { SeededDice } from "../../engine/seed.ts";
import { NO_CONTENT } from "../../engine/simulation.ts";
import type { Context } from "../core/context.ts";
import { must } from "../core/refused.ts";
import { seedOf } from "./ledger.ts";
import type { Table } from "./table.ts";

/** What one command does to a fight, gathered up until it is committed. */
export class Step {
  readonly events: unknown[] = [];
  /** What the channel is to hear. */
  readonly story: Phrase[] = [];
  /** What only the caller is. */
  readonly secrets: Phrase[] = [];
  /** The command itself must not be shown, though all that it does may be. */
  isConcealed = false;
  /** Whom the fight was waiting for before this step, and what the channel had been told of that. */
  readonly before: { readonly turn: string; readonly cue: readonly Phrase[] };

  constructor(
    readonly context: Context,
    readonly table: Table = context.table,
  ) {
    this.before = { turn: this.turn, cue: table.rules.cue(table.state, table.channel) };
  }

  /** Differs whenever another decision is awaited. */
  get turn(): string {
    const { phase, round, active, waitingFor } = this.table.standing;
    return `${phase} ${round} ${active} ${waitingFor}`;
  }

  /** Discord shows everyone the command behind a public reply, so a secret one is answered privately first. */
  get isSecret(): boolean {
    return this.isConcealed || this.secrets.length > 0;
  }

  order(order: Order, library: Content = NO_CONTENT): this {
    const { rules, state, ledger, wording } = this.table;
    const dice = new SeededDice(seedOf(ledger), ledger.rolled, this.context.services.luck.queue);
    const play = playOn(rules, state, dice, (event) => this.witness(event), finder(wording.name));
    must(decide(rules, play, order, library));
    ledger.rolled = dice.rolled;
    return this;
  }

  private witness(event: unknown): void {
    const { table } = this;
    // If the command fails from here on, the half-changed state must not be the fight's.
    this.context.services.states.drop(table.row);
    const told = table.rules.narrate(table.state, event, table.channel);
    const seen = table.rules.narrate(table.state, event, table.viewerFor(this.context.caller.user.id));
    this.events.push(event);
    this.story.push(...told);
    if (!isDeepStrictEqual(told, seen)) this.secrets.push(...seen);
  }
}
