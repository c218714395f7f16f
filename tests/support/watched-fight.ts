import assert from "node:assert/strict";
import type { Content } from "../../src/engine/content.ts";
import type { Dice, Roll } from "../../src/engine/dice/dice.ts";
import { SeededDice } from "../../src/engine/dice/seed.ts";
import { decide, playOn } from "../../src/engine/game/decide.ts";
import type { Action, Order } from "../../src/engine/game/orders.ts";
import type { RuleSet } from "../../src/engine/game/rule-set.ts";
import { byName, namesOf } from "../../src/engine/names.ts";
import type { Objection } from "../../src/engine/refusal.ts";
import { CHANNEL } from "../../src/engine/viewer.ts";
import {
  assertKeeps,
  assertRenders,
  assertSame,
  assertSameJson,
  assertSound,
  hiddenIn,
  objectsWith,
  viaJson,
} from "./invariants.ts";
import type { SeededRandom } from "./seeded-random.ts";
import { english, GM, player } from "./test-fight.ts";

const OUTSIDERS = [CHANNEL, player("ana")];

/** A fight of any game, in which every order is checked against what all games promise. */
export class WatchedFight {
  /** Every order so far, for the message of a failure. */
  readonly orders: Order[] = [];
  private readonly history: { event: unknown; json: string }[] = [];
  private readonly dice: SeededDice;

  constructor(
    private readonly rules: RuleSet,
    private readonly library: Content,
    readonly state: unknown,
    private readonly seed: string,
  ) {
    this.dice = new SeededDice(seed, 0);
  }

  /** Carries out an order on the fight, on a restored twin, and by replaying its events. */
  do(order: Order): Objection {
    const { rules, state } = this;
    this.orders.push(order);
    const before = JSON.stringify(state);
    const twin = this.onCopy(before, order);
    const [events, rolls, told]: [unknown[], Roll[], unknown[]] = [[], [], []];
    const [secrets, known] = [new Set<string>(), new Set<string>()];
    const noteSecrets = () => {
      for (const name of this.secrets()) secrets.add(name);
      for (const { name } of rules.roster(state, CHANNEL)) known.add(name);
    };
    const play = playOn(rules, state, recording(this.dice, rolls), (event) => {
      noteSecrets();
      events.push(event);
      this.history.push({ event, json: JSON.stringify(event) });
      told.push(OUTSIDERS.map((viewer) => rules.narrate(state, event, viewer)));
      assertRenders(rules.narrate(state, event, { ...GM, livesInWords: true }));
    });
    const objection = decide(rules, play, order, this.library);
    noteSecrets();

    assertRenders([told, objection]);
    const kept = [...secrets].filter((name) => !known.has(name));
    assertKeeps(kept, told, "The narration");
    if (this.isFromPlayer(order)) assertKeeps(kept, objection ?? [], "A player's refusal");
    const after = JSON.stringify(state);
    if (objection) {
      assertSame([events, rolls], [[], []], "A refusal did something");
      assertSameJson(after, before, "A refusal changed the state");
    }
    assertSame([twin.events, twin.objection], [events, objection], "The restored twin did something else");
    assertSameJson(JSON.stringify(twin.state), after, "The restored twin differs");

    assertSame(diceOf(objectsWith<Roll>("faces", events)), diceOf(rolls), "The events do not hold each die once");
    const replayed = JSON.parse(before);
    for (const event of viaJson(events)) rules.apply(replayed, event);
    assertSameJson(JSON.stringify(replayed), after, "Replaying the events gives another state");
    assertSound(rules, state);
    return objection;
  }

  /** Checks all that can be shown of the fight as it stands. */
  checkViews(random: SeededRandom): void {
    const { rules, state } = this;
    const secrets = this.secrets();
    for (const each of [...OUTSIDERS, GM]) {
      const viewer = { ...each, livesInWords: random.percent(30), piloted: random.percent(30) };
      const roster = namesOf(rules.roster(state, viewer));
      const sheet = roster.length > 0 ? rules.sheet(state, random.pick(roster), viewer) : [];
      const shown = [roster, sheet, rules.cue(state, viewer), rules.scene(state, viewer)];
      assertRenders(shown);
      if (!viewer.isGm) assertKeeps(secrets, shown, "A view");
    }
  }

  /** Checks the options of everyone awaited, and gives their actions. */
  checkOptions(random: SeededRandom): Action[] {
    const { rules, state } = this;
    const isFighting = rules.standing(state).phase === "fight";
    const secrets = this.secrets();
    const actions = rules.awaited(state).flatMap(({ name, owner }, index) => {
      const options = rules.options(state, name);
      assertRenders(options);
      assertKeeps(secrets, owner === null ? options.filter(({ secret }) => !secret) : options, "An option");
      for (const { chance = 0 } of options) assert(chance >= 0 && chance <= 1 + 1e-9, `A chance of ${chance}`);
      const own = options.map(({ action }) => action);
      if (isFighting) assert(own.length > 0, `${name} has no option`);
      if (isFighting && index === 0) assertAmong(rules.choose(state), own);
      if (isFighting) {
        const firsts = options.flatMap(({ action, first, unlisted }) => (first && !unlisted ? action : []));
        assertSame(firsts, [rules.choose(state, "novice", name)], "The first button is not the novice's choice");
      }
      return own;
    });
    if (actions.length === 0) return actions;
    const saved = JSON.stringify(state);
    for (const action of new Set([random.among(actions), random.among(actions), random.pick(actions)])) {
      const { objection } = this.onCopy(saved, action);
      if (objection) assert.fail(`${JSON.stringify(action)} is listed, but: ${english.lines(objection.phrases)}`);
    }
    return actions;
  }

  checkHistory(): void {
    for (const { event, json } of this.history) assert.equal(JSON.stringify(event), json, "An event was changed");
  }

  private onCopy(saved: string, order: Order): { state: unknown; events: unknown[]; objection: Objection } {
    const [state, events]: [unknown, unknown[]] = [JSON.parse(saved), []];
    const play = playOn(this.rules, state, new SeededDice(this.seed, this.dice.rolled), (event) => events.push(event));
    return { state, events, objection: decide(this.rules, play, order, this.library) };
  }

  /** A hidden enemy that bears the name of its stat block is left out, since others may list that. */
  private secrets(): string[] {
    return hiddenIn(this.rules, this.state).filter((name) => !this.library.creatures.some((of) => of.name === name));
  }

  private isFromPlayer(order: Order): boolean {
    if ("actor" in order) return Boolean(byName(order.actor, this.rules.roster(this.state, CHANNEL))?.owner);
    return order.verb === "join" || order.verb === "leave" || (order.verb === "loot" && order.to === undefined);
  }
}

function recording(dice: Dice, rolls: Roll[]): Dice {
  const record = (roll: Roll) => {
    rolls.push(roll);
    return roll;
  };
  return { roll: (count, sides) => record(dice.roll(count, sides)), draw: (size) => record(dice.draw(size)) };
}

function diceOf(rolls: readonly Roll[]): string[] {
  return rolls.flatMap(({ faces, after }) => faces.map((face, die) => `die ${(after ?? 0) + die}: ${face}`)).sort();
}

function assertAmong(chosen: Action, actions: readonly Action[]): void {
  const spelling = (action: Action) => JSON.stringify(action, Object.keys(action).sort());
  const wanted = spelling(chosen);
  assert(
    actions.some((action) => spelling(action) === wanted),
    `The autopilot's ${wanted} is no option`,
  );
}
