import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Content } from "../../src/engine/content.ts";
import { SeededDice } from "../../src/engine/dice/seed.ts";
import { decide, openFight, playOn } from "../../src/engine/game/decide.ts";
import type { Order } from "../../src/engine/game/orders.ts";
import type { Opening, RuleSet } from "../../src/engine/game/rule-set.ts";
import type { Line } from "../../src/engine/game/story.ts";
import { findByName } from "../../src/engine/names.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { CHANNEL, type Viewer } from "../../src/engine/viewer.ts";
import { plainText } from "../../src/views/words/text.ts";
import { Wording } from "../../src/views/words/wording.ts";

export const english = new Wording("en");
export const GM: Viewer = { ...CHANNEL, user: "gm", isGm: true };
export const player = (user: string): Viewer => ({ ...CHANNEL, user });

/** The starter pack, with the lists of `yaml` in front of its own. */
export function libraryOf(rules: RuleSet, yaml = "{}"): Content {
  const packs = [yaml, readFileSync(new URL(`../../packs/${rules.name}.yaml`, import.meta.url), "utf8")].map((text) =>
    parse(text),
  );
  const lists = Object.entries(rules.format).map(([list, { entry }]) => [
    list,
    packs.flatMap((pack) => pack[list] ?? []).map((raw) => entry.parse(raw)),
  ]);
  return Object.fromEntries(lists);
}

/** A fight played straight against a rule set, with scripted dice. */
export class TestFight<State = unknown> {
  readonly state: State;
  /** What the channel was told of the last order, in plain English. */
  told = "";
  private readonly queue: number[] = [];
  private readonly dice = new SeededDice("drill", 0, this.queue);

  constructor(
    readonly rules: RuleSet,
    readonly library: Content,
    opening: Partial<Opening> = {},
  ) {
    const opened = openFight(rules, { houseRules: [], ...opening }, library, findByName);
    if (opened instanceof Refusal) throw new Error(words(opened.phrases));
    this.state = opened.state as State;
    for (const order of opened.orders) this.do(order);
  }

  /** Carries out an order, which must be accepted and must roll exactly these d6. */
  do(order: Order, ...faces: number[]): this {
    this.queue.push(...faces, 1);
    const refusal = this.try(order);
    if (refusal) throw new Error(`Refused: ${refusal}`);
    const left = this.queue.splice(0).length - 1;
    if (left !== 0) throw new Error(left < 0 ? "Too many dice were rolled" : `${left} dice were not rolled`);
    return this;
  }

  /** The words of the refusal that an order must get, without any change to the fight. */
  refusal(order: Order): string {
    const before = JSON.stringify(this.state);
    const refusal = this.try(order);
    if (!refusal) throw new Error(`Accepted: ${this.told}`);
    if (JSON.stringify(this.state) !== before) throw new Error("The refusal changed the fight");
    return refusal;
  }

  /** Carries out an order with whatever dice come. Gives the words of its refusal, if any. */
  try(order: Order): string | undefined {
    const told: Line[] = [];
    const play = playOn(this.rules, this.state, this.dice, (event) => {
      told.push(...this.rules.narrate(this.state, event, CHANNEL));
    });
    const objection = decide(this.rules, play, order, this.library);
    this.told = plainText(english.inGame(this.rules.name).story(told));
    return objection && words(objection.phrases);
  }

  /** The user is the name in lower case, unless `more` says otherwise. The GM places a latecomer (Q1). */
  join(character: string, name: string, at?: string, more: Partial<Order<"join">> = {}, ...faces: number[]): this {
    const id = name.toLowerCase();
    const order = { verb: "join", user: { id, name: id }, character, name, ...more } as const;
    if (at === undefined || this.standing.phase === "setup") return this.do({ ...order, at }, ...faces);
    return this.do(order, ...faces).do({ verb: "place", who: name, at });
  }

  spawn(enemy: string, name?: string, at?: string, more: Partial<Order<"spawn">> = {}, ...faces: number[]): this {
    return this.do({ verb: "spawn", enemy, name, at, ...more }, ...faces);
  }

  /** Skips so many turns, and gives whose they were. */
  turns(count: number): (string | null)[] {
    return Array.from({ length: count }, () => {
      const { active } = this.standing;
      this.do({ verb: "skip" });
      return active;
    });
  }

  get standing() {
    return this.rules.standing(this.state);
  }

  /** One combatant, as `khumaar play --json` reports them. */
  get(name: string) {
    return this.rules.report(this.state).combatants.find((combatant) => combatant.name === name);
  }
}

function words(phrases: Refusal["phrases"]): string {
  return phrases.map(english.plain).join(" ");
}
