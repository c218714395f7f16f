import { sha256 } from "../../engine/dice/seed.ts";
import { type Rewriter, withLabelEdited } from "../../engine/game/mentions.ts";
import type { Entrant, Order } from "../../engine/game/orders.ts";
import type { Trace } from "../../engine/game/scene.ts";
import type { Line } from "../../engine/game/story.ts";
import { baseOf } from "../../engine/names.ts";
import type { Arg, Phrase } from "../../engine/phrase.ts";
import type { EntryRow } from "../../storage/tables/archives.ts";
import { FORMAT } from "../../storage/tables/upgrades.ts";
import type { Details } from "../details.ts";
import { ERASED_USER, type OpenedEntry } from "../record/mentions.ts";
import { ALIAS, Aliases, OMITTED, patternOf } from "./aliases.ts";
import { areAlike, type UserNames } from "./user-names.ts";

/** The arguments that hold a game's own words, though a hero may be called `Sword` too. */
const GAME_ARGS = new Set(["weapon", "spell", "seal", "card", "item", "power", "model", "monster", "kind", "by"]);

/** Rewrites a record without a user. Their names become aliases, and what they owned becomes the GM's. */
export class Redaction {
  private readonly aliases: Aliases;
  /** The notes of the entry at hand, and all commands that have changed, since an undo quotes one. */
  private readonly notes = new Map<string, string>();
  private readonly commands = new Map<string, string>();

  constructor(private readonly found: UserNames) {
    this.aliases = new Aliases(found);
  }

  /** Takes the record's entries in order. No hash covers them any longer, so they are written in this release's format. */
  entry({ mentions, ...entry }: OpenedEntry): EntryRow {
    const isTheirs = entry.user === this.found.user;
    const rewriter = this.rewriterFor(isTheirs);
    this.notes.clear();
    const snapshot = entry.snapshot && mentions.inState(entry.snapshot, rewriter);
    const events = entry.events.map((event) => mentions.inEvent(event, rewriter));
    const command = this.aliases.inCommand(entry.command, isTheirs);
    if (command !== entry.command) this.commands.set(entry.command, command);
    return {
      ...entry,
      user: isTheirs ? ERASED_USER : entry.user,
      command,
      story: JSON.stringify(entry.story.map((line) => this.line(line))),
      events: JSON.stringify(events),
      snapshot: snapshot ? JSON.stringify(snapshot) : null,
      format: FORMAT,
    };
  }

  /** Comes after the last entry. */
  details(details: Details): Details {
    const { head, consent, controls, telling, traces } = details;
    const { user, names, others } = this.found;
    // A name that nothing in the record has may be the user's own, noted when they asked to join.
    const inUse = new Set([...others].flatMap((name) => [name, baseOf(name)]));
    return {
      ...details,
      // A kept state is known by this hash, so every process now works the state out afresh.
      head: { ...head, hash: sha256(head.hash) },
      setup: details.setup.map((step) => ({ ...step, order: step.order && this.order(step.order) })),
      traces: { ...traces, shown: traces.shown.map(this.trace) },
      kept: details.kept?.map((kept) => ({ ...kept, name: this.aliases.nowOf(kept.name) })),
      consent: { ...consent, requests: [] },
      doneShopping: undefined,
      lock: details.lock && { players: details.lock.players.filter((player) => player !== user) },
      controls: {
        ...controls,
        moment: controls.moment + 1,
        tapped: controls.tapped.filter((tap) => !tap.startsWith(`${user} `)),
      },
      telling: {
        ...telling,
        givenNames: telling.givenNames.filter((name) => inUse.has(name) && !names.includes(name)),
      },
    };
  }

  private rewriterFor(isTheirCommand: boolean): Rewriter {
    const { user, combatants, teams, blocks, texts } = this.found;
    const among = (names: ReadonlySet<string>, name: string) => (names.has(name) ? this.aliases.of(name) : name);
    const block: Rewriter["block"] = ({ owner, block }) =>
      owner === user || (owner === null && !this.found.words.creatures.has(block)) ? among(blocks, block) : block;
    return {
      user: (id) => (id === user ? null : id),
      combatant: (name, _, origin) => {
        const isNamesake = origin && this.found.namesakes.get(origin.owner)?.includes(name);
        const isAnothers =
          isNamesake || (origin !== undefined && areAlike(name, origin.block) && block(origin) === origin.block);
        this.aliases.noteBearer(name, isAnothers);
        return isAnothers ? name : among(combatants, name);
      },
      block,
      text: (text, { owner, isSaved }) => (isSaved && owner !== user ? text : among(texts, text)),
      team: (name) => among(teams, name),
      label: this.aliases.label,
      note: (text) => {
        const note = isTheirCommand ? OMITTED : this.aliases.inFreeText(text);
        if (note !== text) this.notes.set(text, note);
        return note;
      },
    };
  }

  private line(line: Line): Line {
    const { part, subject, crowd, dice, traces } = line;
    return {
      ...this.phrase(line),
      part,
      subject: subject && this.aliases.nowOf(subject),
      crowd: crowd && { ...crowd, member: this.arg(crowd.member) },
      dice: dice?.map((shown) => ({ ...shown, name: shown.name && this.aliases.nowOf(shown.name) })),
      traces: traces?.map(this.trace),
    };
  }

  private readonly trace = (trace: Trace): Trace =>
    "actor" in trace && trace.actor ? { ...trace, actor: this.aliases.nowOf(trace.actor) } : trace;

  private phrase({ key, args }: Phrase): Phrase {
    const edited = Object.entries(args ?? {}).map(([name, arg]) => [name, this.arg(arg, name)]);
    return { key, args: args && Object.fromEntries(edited) };
  }

  private arg(arg: Arg, name = ""): Arg {
    if (typeof arg === "string") {
      if (name === "command") return this.commands.get(arg) ?? arg;
      if (name === "note") return this.notes.get(arg) ?? arg;
      if (name === "label") return this.aliases.label(arg);
      return GAME_ARGS.has(name) ? arg : this.aliases.nowOf(arg);
    }
    if (typeof arg !== "object") return arg;
    if ("key" in arg) return this.phrase(arg);
    if ("items" in arg) return { ...arg, items: arg.items.map((item) => this.arg(item, name)) };
    if ("markup" in arg) return { markup: this.markup(arg.markup) };
    return "user" in arg && arg.user === this.found.user ? ALIAS : arg;
  }

  /** An older release's story ends a line with the command that was undone, and has a note in quotation marks. */
  private markup(markup: string): string {
    const swap = (text: string, pattern: string, other: string) =>
      text.replace(new RegExp(pattern, "mu"), () => other.replace(/[\\*~`<]/g, "\\$&"));
    let text = markup;
    for (const [note, other] of this.notes) text = swap(text, `(?<=[“„«]\\s?)${patternOf(note)}(?=\\s?[”“»])`, other);
    if (text.includes("↩️"))
      for (const [command, other] of this.commands) text = swap(text, `${patternOf(command.trimEnd())}\\s?$`, other);
    return this.aliases.inMarkup(text);
  }

  /** The orders of the setup are given again in a rematch, which then has the aliases. */
  private order(order: Order): Order {
    const { of } = this.aliases;
    if (order.verb === "terrain" && Array.isArray(order.holds))
      return { ...order, holds: order.holds.map((effect) => withLabelEdited(effect, this.aliases)) };
    if (order.verb === "rename")
      return { ...order, who: this.aliases.nowOf(order.who), name: order.name && of(order.name) };
    if (order.verb !== "spawn")
      return "who" in order && order.who ? { ...order, who: this.aliases.nowOf(order.who) } : order;
    const { enemy, name, team, oneOff, members } = order;
    const member = (entrant: Entrant): Entrant => ({ ...entrant, name: entrant.name && of(entrant.name) });
    const own = (value: unknown): unknown =>
      typeof value === "string" && !this.found.words.all.has(value) ? of(value) : value;
    return {
      ...order,
      enemy: oneOff || members ? of(enemy) : enemy,
      name: name && of(name),
      team: team && of(team),
      members: members?.map(member),
      oneOff: oneOff && { ...JSON.parse(JSON.stringify(oneOff), (_, value) => own(value)), name: of(oneOff.name) },
    };
  }
}
