import { LRUCache } from "lru-cache";
import { type Phrase, say } from "../engine/phrase.ts";
import { troubleOf } from "../storage/trouble.ts";
import type { Card, Row } from "../views/card.ts";
import { Wording } from "../views/wording.ts";
import { submitCharacterForm } from "./character/edit.ts";
import { commandFor, invoke } from "./core/command.ts";
import { Context } from "./core/context.ts";
import { Refused } from "./core/refused.ts";
import type { Call, Caller, Reply, Request, Suggestion } from "./core/request.ts";
import type { Services, Surroundings } from "./core/services.ts";
import { narrow } from "./core/suggestions.ts";
import { controlsFor } from "./fight/controls.ts";
import { OddsQueue } from "./fight/odds-queue.ts";
import { States } from "./fight/states.ts";
import type { Table } from "./fight/table.ts";
import { tap } from "./fight/taps.ts";
import { COMMANDS } from "./index.ts";

/** Where both front ends hand in their users' requests. */
export class Desk {
  readonly services: Services;
  /** Receipts cover the requests that changed something. This keeps a refused one from a second chance. */
  private readonly seen = new LRUCache<string, true>({ max: 5000 });

  constructor(surroundings: Surroundings) {
    const commands = new Map(COMMANDS.map((command) => [command.name, command]));
    this.services = {
      ...surroundings,
      commands,
      odds: new OddsQueue(),
      states: new States(surroundings.store.entries),
    };
  }

  /** Whether this is the first that the desk hears of an interaction. */
  isNew({ id, guild }: Caller): boolean {
    if (this.seen.has(id)) return false;
    this.seen.set(id, true);
    try {
      return !this.services.store.receipts.has(guild, id);
    } catch {
      // Answering it will name the trouble, and a receipt that exists cannot be added again.
      return true;
    }
  }

  /** Resolves once whatever the request changed is durable. A request that fails changes nothing. */
  answer(caller: Caller, request: Request): Promise<Reply> {
    return this.transact(caller, (context) => {
      if (request.kind === "tap") return tap(context, request.id);
      return request.kind === "form"
        ? submitCharacterForm(context, request.id, request.text)
        : invoke(context, request);
    });
  }

  /** The refusal that a command would get for who is asking, so that no file is fetched for it. */
  admit(caller: Caller, name: string): Promise<Reply> {
    return this.transact(caller, (context) => commandFor(context, name) && { ok: true, cards: [] });
  }

  /** A private refusal for a front end's own reasons, in the language of the place. */
  refusal(caller: Caller, ...phrases: Phrase[]): Reply {
    return { ok: false, cards: [refusalCard(new Context(this.services, caller).wording, phrases)] };
  }

  suggest(caller: Caller, { name, options }: Call, focused: string): Suggestion[] {
    try {
      const context = new Context(this.services, caller);
      const specs = commandFor(context, name).options;
      const suggest = Object.hasOwn(specs, focused) ? specs[focused]?.suggest : undefined;
      return narrow(suggest?.(context, options) ?? [], String(options[focused] ?? ""));
    } catch (error) {
      if (!(error instanceof Refused)) this.services.report(error, caller, undefined);
      return [];
    }
  }

  /** The channel's latest fight with nothing hidden, for a front end whose user owns the machine. */
  peek(caller: Caller): Table | undefined {
    // With states of its own it gives a copy, which later commands leave as it is.
    const context = new Context({ ...this.services, states: new States(this.services.store.entries) }, caller);
    return context.fight && context.table;
  }

  /** The channel's current controls, for a front end that has lost its messages. */
  controls(caller: Caller): Row[] {
    const context = new Context(this.services, caller);
    try {
      return context.fight ? controlsFor(context, context.table, null) : [];
    } catch (error) {
      this.services.report(error, caller, context.fight?.id);
      return [];
    }
  }

  /** Runs work in a transaction, keeps a receipt if it wrote anything, and turns its failure into a reply. */
  async transact(caller: Caller, work: (context: Context) => Reply): Promise<Reply> {
    let context: Context | undefined;
    let workMs = 0;
    const timed = () => {
      const began = performance.now();
      try {
        context = new Context(this.services, caller);
        return withReceipt(context, work);
      } finally {
        workMs += performance.now() - began;
      }
    };
    const failure = (error: unknown) => this.failure(error, caller, context);
    const reply = await this.services.store.commits
      .run(timed)
      .catch((error): Reply => ({ ok: false, cards: [failure(error)] }));
    const { later, changed } = reply;
    return { ...reply, workMs, fight: changed ?? context?.fight?.id, later: later && (() => later().catch(failure)) };
  }

  private failure(error: unknown, caller: Caller, context: Context | undefined): Card {
    const wording = context?.wording ?? new Wording(caller.language);
    if (error instanceof Refused) return refusalCard(wording, error.refusal.phrases);
    this.services.report(error, caller, context?.fight?.id);
    const trouble = troubleOf(error);
    return refusalCard(wording, [trouble ? say(`database-${trouble}`) : say("apology", { reference: caller.id })]);
  }
}

function withReceipt(context: Context, work: (context: Context) => Reply): Reply {
  const { store, services } = context;
  const { id, guild, channel } = context.caller;
  const written = store.rowsWritten();
  const reply = work(context);
  if (store.rowsWritten() === written) return reply;
  const untold = reply.cards.find((card) => !card.private)?.text ?? null;
  store.receipts.add({ id, guild, channel, at: services.now(), untold });
  return { ...reply, awaitsTelling: untold !== null };
}

function refusalCard(wording: Wording, phrases: readonly Phrase[]): Card {
  // A sentence or two read best on one line, and a list of problems on a line each.
  return { private: true, tone: "refusal", text: phrases.map(wording.markdown).join(phrases.length > 2 ? "\n" : " ") };
}
