import { encode } from "uqr";
import type { ChannelKey } from "../../app/changes.ts";
import type { Dispatcher } from "../../app/dispatcher.ts";
import { hasGmScreen } from "../../app/gm-screen/ids.ts";
import { botIn } from "../../app/own-work.ts";
import type { Throttle } from "../../app/throttle.ts";
import { Context } from "../../commands/core/context.ts";
import { NO_REPLY, type Reply } from "../../commands/core/reply.ts";
import type { Caller } from "../../engine/game/request.ts";
import type { Language } from "../../engine/language.ts";
import { say } from "../../engine/phrase.ts";
import { addressWith, type Link, newTableId } from "../../storage/tables/links.ts";
import { digest } from "../../views/control-id.ts";
import { type Choice, choicesOf } from "../../views/message.ts";
import { Wording } from "../../views/words/wording.ts";
import { EditorSession } from "../editor/session.ts";
import { EDITOR, type Frame, type Input, type Table } from "../protocol.ts";

import { isRuling } from "../table/gm.ts";
import { GmSeat } from "../table/gm-seat.ts";
import { homeOf, untouchedTable } from "../table/home.ts";
import { People } from "../table/people.ts";
import { noteOf, tableOf } from "../table/table.ts";
import type { Address } from "./address.ts";
import { doorOf, invite, letIn, uninvite } from "./guests.ts";

/** The way to one page. */
export interface Peer {
  send(frame: Frame): void;
  close(): void;
}

/** What all visits share. */
export interface House {
  readonly dispatcher: Dispatcher;
  readonly throttle: Throttle | undefined;
  address(): Address;
}

/** How many entries of a fight a page is told of when it comes. */
const PAST_ENTRIES = 12;
/** A link's time of last use need not be exact, and each noting of it is a write. */
const NOTE_USE_MS = 3600_000;

/** One page with one link, from its `hello` on. The link is looked up for every frame, so it can end at any moment. */
export class Visit {
  private answers = 0;
  /** The id of the tap that has yet to be answered. */
  private tapped: string | undefined;
  /** What the page has been sent, so that it hears of a change only if its own view has changed. */
  private shown: string | undefined;
  private told: { readonly fight: number | undefined; readonly entry: number } | undefined;
  private offered: ReadonlySet<string> = new Set();
  /** Given if the page is the editor. */
  private editor: EditorSession | undefined;
  private readonly gm: GmSeat;

  private constructor(
    private readonly house: House,
    private readonly peer: Peer,
    private readonly secret: string,
    /** The host's start page has no channel. */
    readonly where: ChannelKey,
    private readonly language: Language,
    private readonly asPlayers: boolean,
  ) {
    this.gm = new GmSeat(house.dispatcher, () => this.caller());
  }

  static begin(house: House, peer: Peer, hello: Input & { kind: "hello" }): Visit | undefined {
    const { fragment, language, asPlayers = false } = hello;
    const { store, now } = house.dispatcher.services;
    const [secret = "", table = ""] = fragment.split("/");
    const link = store.links.find(secret, now());
    if (!link) return deny(peer);
    // Only the host picks a table, and only among the board's own.
    const channel = link.kind === "host" ? (store.fights.latest(link.guild, table)?.channel ?? "") : link.channel;
    const isLooking = asPlayers && channel !== "" && ["host", "player"].includes(link.kind);
    const visit = new Visit(house, peer, secret, { guild: link.guild, channel }, language, isLooking);
    if (link.kind === "editor" || (link.kind === "host" && table === EDITOR)) visit.editor = visit.newEditor();
    return visit;
  }

  /** Sends what the page is to show, if that has changed. */
  refresh(): void {
    const caller = this.caller();
    if (!caller?.link) return;
    const context = Context.of(this.house.dispatcher.services, caller);
    const { kind } = caller.link;
    if (this.editor || kind === "editor") {
      this.show({ kind: "editor", desk: digest([caller.guild, caller.user.id]), isHost: kind === "host" });
    } else if (!caller.channel) this.show({ kind: "home", home: homeOf(context) });
    else if (kind !== "invite") this.showTable(context, kind);
    else this.show(doorOf(context));
  }

  /** An open page counts as a use of its link. */
  async keepAlive(): Promise<void> {
    const { store, now } = this.house.dispatcher.services;
    const link = this.link();
    if (link && link.usedAt < now() - NOTE_USE_MS) await store.commits.note(() => store.links.touch(link, now()));
  }

  /** Input that comes before the last one's answer, or that was sent before it, is a doubled tap. */
  async take(input: Exclude<Input, { kind: "hello" }>): Promise<void> {
    if (input.kind === "tap" && (this.tapped !== undefined || input.answers !== this.answers)) return;
    const caller = this.caller();
    if (!caller) return;
    if (input.kind === "tap") this.tapped = input.id;
    const { dispatcher, throttle } = this.house;
    // The editor works on one review at a time, and the latest must not be dropped.
    const isReview = this.editor && input.kind === "edit" && input.ask.to === "review";
    const seconds = Math.ceil(((isReview ? 0 : throttle?.waitFor(caller, "command")) ?? 0) / 1000);
    const reply =
      seconds > 0 ? dispatcher.refusal(caller, say("too-fast", { seconds })) : await this.act(caller, input);
    const messages = reply?.later ? [await reply.later()] : reply?.messages;
    if (input.kind === "tap") this.tapped = undefined;
    if (reply) this.answer({ ...reply, messages: messages ?? [] });
  }

  /** Gives the reply, unless another frame has answered. */
  private async act(caller: Caller, input: Exclude<Input, { kind: "hello" }>): Promise<Reply | undefined> {
    const { dispatcher } = this.house;
    if (input.kind === "tap") {
      const { id, texts } = input;
      if (!caller.channel) return this.openTable(caller, id);
      const own = await this.gm.take(id);
      if (own) this.refresh();
      return own ?? dispatcher.answer(caller, texts ? { kind: "form", id, texts } : { kind: "tap", id });
    }
    if (input.kind === "edit") {
      return this.editor ? this.editor.take(caller, input) : dispatcher.refusal(caller, say("link-may-not"));
    }
    if (input.kind === "enemies") return void this.peer.send({ kind: "enemies", enemies: this.gm.enemies() });
    const isAllowed = caller.channel && caller.link?.kind === (input.kind === "enter" ? "invite" : "host");
    if (!isAllowed) return dispatcher.refusal(caller, say("link-may-not"));
    if (input.kind === "uninvite") return dispatcher.transact(caller, uninvite);
    let secret = "";
    const reply = await dispatcher.transact(caller, (context) => {
      secret = input.kind === "enter" ? letIn(context, input.name, input.known) : invite(context);
      return NO_REPLY;
    });
    if (!reply.ok) return reply;
    const isKnown = input.kind === "enter" && input.name !== undefined;
    this.peer.send(input.kind === "enter" ? { kind: "moved", fragment: secret, isKnown } : this.invitation(secret));
    return undefined;
  }

  private async openTable(caller: Caller, id: string): Promise<Reply | undefined> {
    const { dispatcher } = this.house;
    const untouched = untouchedTable(Context.of(dispatcher.services, caller), id);
    const channel = untouched ?? newTableId();
    if (!untouched) {
      const reply = await dispatcher.answer({ ...caller, channel }, { kind: "tap", id });
      if (!reply.isStored) return reply;
    }
    this.peer.send({ kind: "moved", fragment: `${this.secret}/${channel}` });
    return undefined;
  }

  private newEditor(): EditorSession {
    return new EditorSession(this.house.dispatcher, {
      caller: () => this.caller(),
      tell: (id, told) => this.peer.send({ kind: "edited", id, told }),
      leave: (to) =>
        this.peer.send({ kind: "moved", fragment: "table" in to ? `${this.secret}/${to.table}` : to.secret }),
    });
  }

  private invitation(secret: string): Frame {
    const { url, isLocal } = this.house.address();
    const address = addressWith(url, secret);
    return { kind: "invitation", address, modules: encode(address, { border: 4 }).data, isLocal };
  }

  /** The table already shows what a stored change has told the channel, and has its own choices. */
  private answer({ ok, messages, form, isStored }: Reply): void {
    const caller = this.caller();
    if (!caller) return;
    const context = Context.of(this.house.dispatcher.services, caller);
    const people = new People(context);
    const isNew = ({ id }: Choice) => (ok && !isStored) || !this.offered.has(id);
    const notes = messages
      .filter((message) => message.private || !isStored)
      .map((message) => noteOf(context, people, message, isNew));
    this.answers += 1;
    this.peer.send({ kind: "answer", ok, notes: form ? [] : notes, form, isAside: isStored && hasGmScreen(context) });
  }

  private showTable(context: Context, role: Table["role"]): void {
    const now = { fight: context.latest?.id, entry: context.fightIfAny?.details.head.last ?? 0 };
    const { told } = this;
    const since = told ? (told.fight === now.fight ? told.entry : 0) : Math.max(0, now.entry - PAST_ENTRIES);
    const { table, steps } = tableOf(context, role, since, this.gm.picked(context));
    this.told = now;
    this.offered = new Set(table.controls.flatMap(choicesOf).map(({ id }) => id));
    const isRuled = table.gm && isRuling(this.tapped ?? "");
    this.show({ kind: "table", table, steps, isPast: !told, isRuled });
  }

  private show(frame: Frame): void {
    const shown = JSON.stringify(frame.kind === "table" ? frame.table : frame);
    if (shown === this.shown && !(frame.kind === "table" && frame.steps.length > 0)) return;
    this.shown = shown;
    this.peer.send(frame);
  }

  private caller(): Caller | undefined {
    const link = this.link();
    if (!link) return undefined;
    const { hero, user, name } = link;
    const kind = this.asPlayers ? "watch" : link.kind;
    const own = kind === "host" ? new Wording(this.language).plain(say("board-host")) : (name ?? "");
    return { ...botIn(this.where, this.language), user: { id: user, name: own }, link: { kind, hero } };
  }

  private link(): Link | undefined {
    const { store, now } = this.house.dispatcher.services;
    return store.links.find(this.secret, now()) ?? deny(this.peer);
  }
}

function deny(peer: Peer): undefined {
  peer.send({ kind: "denied" });
  peer.close();
}
