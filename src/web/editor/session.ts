import { randomUUID } from "node:crypto";
import type { Dispatcher } from "../../app/dispatcher.ts";
import { Context } from "../../commands/core/context.ts";
import { PackWork } from "../../commands/core/pack-work.ts";
import { NO_REPLY, type Reply } from "../../commands/core/reply.ts";
import { EDITED_GAMES, type Task } from "../../editor/bench.ts";
import { oddsOf } from "../../editor/odds.ts";
import { noTrial } from "../../engine/autopilot/trial.ts";
import type { Call, Caller } from "../../engine/game/request.ts";
import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { newSecret, newTableId } from "../../storage/tables/links.ts";
import { wordsOf } from "../../views/words/page-words.ts";
import { Wording } from "../../views/words/wording.ts";
import { Lanes } from "../../workers/lanes.ts";
import type { Ask, EditorInput, Told, Work } from "./protocol.ts";

/** What the editor needs of the visit that it is part of. */
interface Sitter {
  /** There is none once the link has ended. */
  caller(): Caller | undefined;
  tell(id: number, told: Told): void;
  /** Sends the page on to a table: one of the host's, or that of a new link. */
  leave(to: { readonly table: string } | { readonly secret: string }): void;
}

/** Of one page's requests other than reviews. It has no need of more than two at once. */
const MOST_WAITING = 4;

/** Answers one editor's page. All that takes time is done by workers, and the link is looked up again after each job. */
export class EditorSession {
  private readonly reviews = new Lanes();
  private waiting = 0;

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly sitter: Sitter,
  ) {}

  /** Gives a reply only if it refuses. */
  async take(caller: Caller, { id, ask }: EditorInput): Promise<Reply | undefined> {
    const tell = (told: Told): undefined => {
      if (this.sitter.caller()) this.sitter.tell(id, told);
    };
    try {
      if (!this.contextOf(caller).isPackKeeper) throw new UserError(say("link-may-not"));
      if (ask.to !== "review")
        return await this.inTurn(() =>
          ask.to === "save" ? this.save(caller, ask, tell) : this.read(caller, ask).then(tell),
        );
      return void (await this.reviews.replace("", () => this.review(caller, ask, tell)));
    } catch (error) {
      // The dispatcher words a refusal, and logs a bug and apologises for it.
      return this.dispatcher.transact(caller, () => {
        throw error;
      });
    }
  }

  private async inTurn(work: () => Promise<Reply | undefined>): Promise<Reply | undefined> {
    if (this.waiting >= MOST_WAITING) throw new UserError(say("too-many-waiting"));
    this.waiting += 1;
    try {
      return await work();
    } finally {
      this.waiting -= 1;
    }
  }

  private async read(caller: Caller, ask: Exclude<Ask, Work>): Promise<Told> {
    const { workers } = this.dispatcher.services;
    const { guild, language } = caller;
    if (ask.to === "equip") {
      const toolsets = EDITED_GAMES.map((rules) => workers.run(guild, "editorToolset", this.taskFor(caller, rules)));
      return {
        is: "toolsets",
        toolsets: await Promise.all(toolsets),
        words: wordsOf(language, "editor-page.ftl", "edit-"),
      };
    }
    const task = this.taskFor(caller, ask.rules);
    if (ask.to === "open") {
      const { opened, digests } = await workers.run(guild, "openDraft", { ...task, origin: ask.origin });
      return { is: "opened", draft: opened, digests };
    }
    const { opened, digests } = await workers.run(guild, "openCreature", { ...task, name: ask.creature });
    return { is: "fetched", values: opened, digests };
  }

  /** A later draft ends the simulation of this one. */
  private async review(caller: Caller, { draft, digests }: Work, tell: (told: Told) => void): Promise<void> {
    const { workers } = this.dispatcher.services;
    const { rules } = draft;
    const wording = new Wording(caller.language).inGame(rules);
    const task = { ...this.taskFor(caller, rules), draft, digests };
    const { problems, fight, ...rest } = await workers.run(caller.guild, "reviewDraft", task);
    tell({ is: "reviewed", ...rest, problems: wording.lines(problems), hasOdds: fight !== undefined });
    if (!fight) return;
    if (!("state" in fight)) return tell({ is: "odds", text: wording.lines(fight) });
    const isOutdated = () => this.reviews.hasWaiting("");
    const { wins, told } = await oddsOf({ rules, ...fight }, async (each) =>
      isOutdated() ? noTrial() : workers.run(caller.guild, "trial", each),
    );
    if (!isOutdated()) tell({ is: "odds", wins, text: wording.lines(told) });
  }

  private async save(
    caller: Caller,
    { draft, digests: known, next }: Ask & { to: "save" },
    tell: (told: Told) => void,
  ): Promise<Reply | undefined> {
    const { dispatcher } = this;
    const { workers } = dispatcher.services;
    const work = new PackWork(this.contextOf(caller));
    const task = { rules: draft.rules, language: caller.language, installed: work.installed, draft, digests: known };
    const { pack, digests, encounter } = await workers.run(caller.guild, "saveDraft", task);
    const isPlayed = next === "run" || next === "play";
    if (isPlayed && !encounter) throw new UserError(say("editor-needs-enemy"));
    const written =
      next === "download" ? await workers.run(caller.guild, "writePack", { pack, format: "yaml" }) : undefined;
    // An erasure ends the link too, so nothing is stored for a server that has gone meanwhile.
    if (!this.sitter.caller()) return undefined;
    const reply = await dispatcher.transact(caller, (context) => {
      work.store(context, pack.name, pack);
      return NO_REPLY;
    });
    if (!reply.ok) return reply;
    const text = new Wording(caller.language).lines([say("editor-saved", { pack: pack.name })]);
    const file = written && { name: written.file.name, text: new TextDecoder().decode(written.file.bytes) };
    tell({ is: "saved", digests, text, file });
    return isPlayed ? this.play(caller, { rules: draft.rules, encounter }, next === "play") : undefined;
  }

  /** The host gets a new table. An editor's link soon ends, so its user gets a player's link to its channel. */
  private async play(caller: Caller, options: Call["options"], isAgainstBot: boolean): Promise<Reply | undefined> {
    const { dispatcher } = this;
    if (this.contextOf(caller).latest?.over === false) throw new UserError(say("editor-channel-busy"));
    const channel = caller.channel || newTableId();
    const asked = () => ({ ...caller, id: randomUUID(), channel });
    const calls = [
      { name: "combat new", options },
      ...(isAgainstBot ? [{ name: "gm auto", options: { mode: "on" } }] : []),
    ];
    for (const call of calls) {
      const reply = await dispatcher.answer(asked(), { kind: "command", ...call });
      if (!reply.ok) return reply;
    }
    if (!caller.channel) return void this.sitter.leave({ table: channel });
    const { guild, user } = caller;
    const secret = newSecret();
    const reply = await dispatcher.transact(asked(), ({ store, services }) => {
      store.links.add(secret, { guild, channel, kind: "player", user: user.id, name: user.name }, services.now());
      return NO_REPLY;
    });
    return reply.ok ? void this.sitter.leave({ secret }) : reply;
  }

  private contextOf(caller: Caller): Context {
    return Context.of(this.dispatcher.services, caller);
  }

  private taskFor({ guild, language }: Caller, rules: string): Task {
    return { rules, language, installed: this.dispatcher.services.store.packs.all(guild) };
  }
}
