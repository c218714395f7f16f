import { LRUCache } from "lru-cache";
import { Context, type Environment, type Services } from "../commands/core/context.ts";
import type { Suggestion } from "../commands/core/options.ts";
import { isSlow, NO_REPLY, type Reply, type Result, type Slow } from "../commands/core/reply.ts";
import { narrow } from "../commands/core/suggestions.ts";
import { BOARD_GUILD, type Call, type Caller, type Request } from "../engine/game/request.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import { UserError } from "../engine/user-error.ts";
import type { Fight } from "../fights/fight.ts";
import { States } from "../fights/states.ts";
import { troubleOf } from "../storage/file/trouble.ts";
import { type Message, withoutPingOf } from "../views/message.ts";
import { refusalMessage } from "../views/screens/outcomes.ts";
import { remainsOf } from "../views/screens/screen.ts";
import { translatorFor, Wording } from "../views/words/wording.ts";
import { Changes } from "./changes.ts";
import { commandFor, commands, invoke, replyTo } from "./input/invoke.ts";
import { tap } from "./input/taps.ts";

const MOST_WAITING = { perServer: 10, inAll: 200 };

/** Refuses a request whose user or server has been erased since it came in, which would bring them back. */
type ErasureCheck = () => void;

/** Where every front end hands in its users' requests. It publishes what they store. */
export class Dispatcher {
  readonly services: Omit<Services, "commands"> & { readonly commands: typeof commands };
  /** The server of each slow command that is under way. */
  private readonly slow: string[] = [];
  /** Receipts cover the requests that changed something. This keeps a refused one from a second chance. */
  private readonly seen = new LRUCache<string, true>({ max: 5000 });
  /** For the commands whose file is being fetched, by their interaction. */
  private readonly admitted = new LRUCache<string, ErasureCheck>({ max: 5000 });

  constructor(
    environment: Environment,
    private readonly changes: Changes = new Changes(),
  ) {
    this.services = {
      ...environment,
      commands,
      states: new States(environment.store.entries),
      translatorFor,
    };
  }

  /** Whether this is the first that the dispatcher hears of an interaction. */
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
    return this.transact(caller, (context) =>
      request.kind === "command"
        ? invoke(context, request)
        : tap(context, request.id, request.kind === "form" ? request.texts : undefined),
    );
  }

  /** The refusal that a command would get for who is asking, so that no file is fetched for it. */
  admit(caller: Caller, name: string): Promise<Reply> {
    return this.transact(caller, (context) => {
      commandFor(context, name);
      this.admitted.set(caller.id, this.watchForErasure(caller));
      return NO_REPLY;
    });
  }

  /** A private refusal for a front end's own reasons, in the language of the place. */
  refusal(caller: Caller, ...phrases: Phrase[]): Reply {
    return { ok: false, messages: [refusalMessage(Context.of(this.services, caller).wording, phrases)] };
  }

  async suggest(caller: Caller, { name, options }: Call, focused: string): Promise<Suggestion[]> {
    try {
      const context = Context.of(this.services, caller);
      const specs = commandFor(context, name).options;
      const suggest = Object.hasOwn(specs, focused) ? specs[focused]?.suggest : undefined;
      return narrow(suggest?.(context, options) ?? [], String(options[focused] ?? ""));
    } catch (error) {
      if (!(error instanceof UserError)) this.services.report(error, caller, undefined);
      return [];
    }
  }

  /** The channel's latest fight with nothing hidden, for a front end whose user owns the machine. */
  peek(caller: Caller): Fight | undefined {
    // With states of its own it gives a copy, which later commands leave as it is.
    const context = Context.of({ ...this.services, states: new States(this.services.store.entries) }, caller);
    return context.latest && context.fight;
  }

  /**
   * Runs work in a transaction, and turns its failure into a reply. If it wrote anything, that gets a receipt and is
   * published. `answers` is the id of the earlier request that the work finishes.
   */
  async transact(caller: Caller, work: (context: Context) => Result, answers?: string): Promise<Reply> {
    const { store } = this.services;
    let context: Context | undefined;
    const attempt = (): Reply => {
      context = Context.of(this.services, caller);
      const written = store.rowsWritten();
      const result = work(context);
      if (isSlow(result)) {
        const check = this.admitted.get(caller.id) ?? this.watchForErasure(caller);
        return { ...NO_REPLY, later: () => this.finish(caller, result, check).catch(failure) };
      }
      const reply = replyTo(context, result);
      return store.rowsWritten() === written ? reply : withReceipt(context, reply);
    };
    const failure = (error: unknown) => this.failure(error, caller, context);
    const reply = await store.commits.run(attempt).catch((error): Reply => ({ ok: false, messages: [failure(error)] }));

    const answered = { ...reply, fight: reply.changed ?? context?.latest?.id };
    if (reply.elsewhere) this.publish({ ...caller, ...reply.elsewhere }, reply.elsewhere);
    if (reply.isStored) this.publish(caller, answered, answers);
    return answered;
  }

  private publish({ id, guild, channel, user, link }: Caller, reply: Reply, answers?: string): void {
    const { changed, fight = changed, awaitsAutopilot } = reply;
    const isVisible = changed !== undefined;
    // Whoever has just moved on the board is looking at it.
    const messages = publicMessagesOf(reply).map((each) =>
      link?.kind === "player" ? withoutPingOf(user.id, each) : each,
    );
    this.changes.publish({ id, answers, guild, channel, fight, isVisible, messages, awaitsAutopilot });
  }

  private watchForErasure({ user, guild }: Caller): ErasureCheck {
    const isErased = this.services.store.erasures.watch([
      { kind: "user", id: user.id },
      { kind: "server", id: guild },
    ]);
    return () => {
      if (isErased()) throw new UserError(say("privacy-erased-meanwhile"));
    };
  }

  private async finish(caller: Caller, { work }: Slow, checkNotErased: ErasureCheck): Promise<Message> {
    const own = this.slow.filter((guild) => guild === caller.guild).length;
    if (own >= MOST_WAITING.perServer || this.slow.length >= MOST_WAITING.inAll)
      throw new UserError(say("too-many-waiting"));
    this.slow.push(caller.guild);
    const finishing = await work().finally(() => this.slow.splice(this.slow.indexOf(caller.guild), 1));
    const { messages } = await this.transact(caller, (context) => {
      checkNotErased();
      return finishing(context);
    });
    const [message] = messages;
    if (!message) throw new Error("A slow command gave no message");
    return message;
  }

  private failure(error: unknown, caller: Caller, context: Context | undefined): Message {
    const wording = context?.wording ?? new Wording(caller.language);
    if (error instanceof UserError) return refusalMessage(wording, error.phrases);
    this.services.report(error, caller, context?.latest?.id);
    const trouble = troubleOf(error);
    return refusalMessage(wording, [trouble ? say(`database-${trouble}`) : say("apology", { reference: caller.id })]);
  }
}

/** A receipt stops a request from acting twice, and keeps what the channel is to hear until that is delivered. */
function withReceipt({ store, services, caller }: Context, reply: Reply): Reply {
  for (const { id, channel, ...each } of [{ ...reply, ...caller }, ...(reply.elsewhere ? [reply.elsewhere] : [])]) {
    // A page shows the present whenever it comes back, so nothing is owed to the board's own tables.
    const told = caller.guild === BOARD_GUILD ? [] : publicMessagesOf(each).flatMap(remainsOf);
    const untold = told.length > 0 ? JSON.stringify(told) : null;
    store.receipts.add({ id, guild: caller.guild, channel, at: services.now(), untold });
  }
  return { ...reply, isStored: true };
}

function publicMessagesOf({ messages }: Reply): Message[] {
  return messages.filter((message) => !message.private);
}
