import { isDeepStrictEqual } from "node:util";
import { type Content, NO_CONTENT } from "../engine/content.ts";
import { SeededDice } from "../engine/dice/seed.ts";
import { decide, playOn } from "../engine/game/decide.ts";
import type { Order } from "../engine/game/orders.ts";
import type { Seat } from "../engine/game/rule-set.ts";
import { type Line, withTraces } from "../engine/game/story.ts";
import { namesOf } from "../engine/names.ts";
import { type Phrase, say } from "../engine/phrase.ts";
import { Refusal } from "../engine/refusal.ts";
import { orThrow, UserError } from "../engine/user-error.ts";
import { CHANNEL } from "../engine/viewer.ts";
import { type Autopilot, currentSeed } from "./details.ts";
import type { Fight, FightContext } from "./fight.ts";
import { recapOf } from "./recap.ts";

/** What a worker has played. */
export interface AutopilotTurns {
  readonly events: readonly unknown[];
  readonly story: readonly Line[];
  readonly autopilot: Autopilot;
  readonly rolled: number;
  /** The queued faces that are left. */
  readonly queue: readonly number[];
}

/** What one command does to a fight, gathered up until it is committed. */
export class Change {
  readonly events: unknown[] = [];
  /** What the channel is to hear. */
  readonly story: Line[] = [];

  /** What only the caller is to hear. */
  readonly secrets: Line[] = [];
  /** The command itself must not be shown, though all that it does may be. */
  isConcealed = false;
  /** The saved heroes who give something up by it. It is refused if their purse no longer holds that. */
  mustPay: readonly number[] = [];
  /** The state does not follow from the last one and the events. */
  replacesState = false;
  /** Where the story stood, if this is the first command after days. */
  readonly recap: readonly Phrase[];
  /** The party as it was, if any of it has been saved since the fight first closed. */
  readonly keptParty: readonly Order<"join">[];
  private readonly before: { readonly turn: string; readonly decision: string; readonly cue: readonly Phrase[] };

  constructor(
    readonly context: Omit<FightContext, "fight">,
    readonly fight: Fight,
  ) {
    this.recap = recapOf(fight);
    this.keptParty = fight.details.kept ? fight.rules.party(fight.state) : [];
    this.before = { turn: turnOf(fight), decision: decisionOf(fight), cue: fight.cueFor(null) };
  }

  /** Whether the channel can tell that anything has happened. */
  get isPublic(): boolean {
    return this.story.length > 0 || !isDeepStrictEqual(this.fight.cueFor(null), this.before.cue);
  }

  /** Whether another decision is awaited than before. */
  get movesOn(): boolean {
    return decisionOf(this.fight) !== this.before.decision;
  }

  /** Whether the turn that was under way still is, though a reaction may be awaited in it. */
  get staysInTurn(): boolean {
    return this.fight.standing.phase === "fight" && turnOf(this.fight) === this.before.turn;
  }

  /** Says whether the rules took the order. A refused one changes nothing. */
  tryOrder(order: Order, library: Content): boolean {
    try {
      return Boolean(this.order(order, library));
    } catch (error) {
      if (error instanceof UserError) return false;
      throw error;
    }
  }

  order(order: Order, library: Content = NO_CONTENT): this {
    const { rules, state, details, find } = this.fight;
    const dice = new SeededDice(currentSeed(details.dice), details.dice.rolled, this.context.services.dice.queue);
    const play = playOn(rules, state, dice, (event) => this.record(event), find);
    orThrow(decide(rules, play, order, library));
    details.dice.rolled = dice.rolled;
    return this;
  }

  /**
   * Carries out the order that the command spells out. The command is concealed if it is about a secret, but not if
   * it only happens to touch one, since concealing it would then show that there is one.
   */
  orderAsTyped(order: Order, library: Content = NO_CONTENT): this {
    const mayTell = mayBeAboutSecret(this.fight, order);
    if (this.fight.rules.secrets.reachesIntoFog?.(this.fight.state, order)) this.isConcealed = true;
    const told = this.story.length;
    this.order(order, library);
    if (this.secrets.length > 0 && (mayTell || this.story.length === told)) this.isConcealed = true;
    return this;
  }

  /** Takes over what a worker has played on a copy of the fight. */
  adopt({ events, story, autopilot, rolled, queue }: AutopilotTurns): this {
    const {
      fight,
      context: { services },
    } = this;
    services.states.drop(fight.row);
    for (const event of events) fight.rules.apply(fight.state, event);
    for (const event of events) this.events.push(event);
    for (const phrase of story) this.story.push(phrase);

    fight.details.autopilot = autopilot;
    fight.details.dice.rolled = rolled;
    services.dice.queue.splice(0, services.dice.queue.length - queue.length);
    return this;
  }

  /** Tells the channel if the GM is acting for a player, and returns whether that is so. */
  announceProxy(seat: Seat): boolean {
    const isProxy = this.fight.userOf(seat) !== this.context.caller.user.id;
    if (isProxy) this.story.push(say("gm-acts-for", { name: seat.name }));
    return isProxy;
  }

  private record(event: unknown): void {
    const { fight } = this;
    // If the command fails from here on, the half-changed state must not be the fight's.
    this.context.services.states.drop(fight.row);
    const told = fight.rules.narrate(fight.state, event, fight.viewerFor(null));
    const seen = fight.rules.narrate(fight.state, event, fight.viewerFor(this.context.caller.user.id));
    this.events.push(event);
    this.story.push(...withTraces(told, fight.rules.trace(fight.state, event)));
    if (!isDeepStrictEqual(told, seen)) this.secrets.push(...seen);
  }
}

/** Whether an order names somebody hidden, or may name the place of somebody invisible. In a game where nobody is unseen, any order may be about a secret. */
function mayBeAboutSecret({ rules, state, find, awaited }: Fight, order: Order): boolean {
  const { isUnseen } = rules.secrets;
  if (!isUnseen || (order.verb === "spawn" && order.hidden)) return true;
  const [known, everybody] = [rules.roster(state, CHANNEL), rules.roster(state, { ...CHANNEL, isGm: true })];
  const hasPlace = ["move", "cast", "place"].includes(order.verb);
  const names = order.verb === "skip" ? namesOf(awaited.slice(0, 1)) : combatantsNamedIn(order);
  return names.some((name) => {
    const seat = find(name, everybody, "combatant");
    return !(seat instanceof Refusal) && (!known.includes(seat) || (hasPlace && isUnseen(state, seat.name)));
  });
}

function combatantsNamedIn(order: Order): string[] {
  return ["actor", "who", "target", "targets", "to", "for"].flatMap((field) => Reflect.get(order, field) ?? []);
}

function turnOf({ standing: { phase, round, active } }: Fight): string {
  return `${phase} ${round} ${active}`;
}

function decisionOf(fight: Fight): string {
  return `${turnOf(fight)} ${fight.standing.waitingFor} ${fight.awaitsAutopilot} ${fight.adventuring?.scene}`;
}
