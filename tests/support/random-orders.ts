import { placeAt, placeName } from "../../src/board/place.ts";
import type { Content } from "../../src/engine/content.ts";
import { namesOf } from "../../src/engine/names.ts";
import { type Action, CORRECTABLE, type Order, STANDING_ANSWERS, type User } from "../../src/engine/orders.ts";
import type { RuleSet } from "../../src/engine/rule-set.ts";
import { CHANNEL } from "../../src/engine/viewer.ts";
import { GM } from "./drill.ts";
import type { Whim } from "./whim.ts";

export const USERS: readonly User[] = ["ana", "bo", "cy", "di"].map((id) => ({ id, name: id.toUpperCase() }));

/** Well-formed orders for any game, made with no regard for whether it will accept them. */
export class RandomOrders {
  private lurkers = 0;

  constructor(
    private readonly rules: RuleSet,
    private readonly library: Content,
    private readonly state: unknown,
    private readonly whim: Whim,
  ) {}

  join(user: User): Order {
    const { rules, whim } = this;
    const character = whim.pick(rules.joinable(this.library)).name;
    const reserve = whim.maybe(true, this.takes("join", "reserve") ? 20 : 2);
    const name = whim.maybe(whim.pick(["Ana", "ANA", "Anabel", "Žofia", "B2"]), 25);
    return { verb: "join", user, character, name, at: whim.maybe(this.place(), 25), reserve };
  }

  spawn(): Order {
    const { rules, whim } = this;
    const enemies = rules.spawnable(this.library);
    const hidden = whim.maybe(true, this.takes("spawn", "hidden") ? 35 : 2);
    return {
      verb: "spawn",
      enemy: enemies.length > 0 ? whim.pick(enemies).name : "Nobody",
      count: whim.maybe(2, 25),
      // A name that nothing else has, so that any sight of it is a leak.
      name: hidden && `Lurker ${++this.lurkers}x`,
      at: whim.maybe(this.place()),
      essential: whim.maybe(true, 15),
      initiative: whim.maybe(whim.between(0, 12), 10),
      hidden,
      team: whim.maybe("Raiders", this.takes("spawn", "team") ? 80 : 2),
    };
  }

  /** Something that is ordered out of turn. */
  direction(): Order {
    const { rules, whim } = this;
    const seats = rules.roster(this.state, GM);
    const user = whim.pick(USERS);
    if (seats.length === 0) return this.join(user);
    const who = whim.pick(seats).name;
    const kind = whim.pick(rules.terrainKinds?.(this.library) ?? ["wall"]);
    const answer = () => whim.maybe(whim.pick(STANDING_ANSWERS));
    return whim.pick<Order>([
      { verb: "set", who, values: { life: whim.between(0, 3) } },
      { verb: "set", who, values: { [whim.pick(CORRECTABLE)]: whim.between(0, 12), life: whim.maybe(1, 25) } },
      { verb: "place", who, at: this.place() },
      { verb: "remove", who },
      { verb: "reveal", who },
      { verb: "terrain", kind, at: whim.percent(80) ? this.place() : `${this.place()}:${this.place()}` },
      { verb: "reactions", who, block: answer(), opportunity: answer(), from: whim.maybe(2, 20) },
      { verb: "leave", user, who: whim.maybe(who) },
      { verb: "loot", to: whim.maybe(who, 70), amount: whim.maybe(whim.between(1, 9), 70) },
      { verb: "skip" },
      { verb: "start", surprise: whim.maybe(true) },
      whim.percent(15) ? { verb: "end" } : { verb: "khumaar" },
      this.spawn(),
      this.join(user),
    ]);
  }

  /** An action that is most likely illegal. It names only what everybody may know of. */
  action(): Action | undefined {
    const { rules, whim, state } = this;
    const awaited = rules.awaited(state);
    const actors = awaited.length > 0 && whim.percent(85) ? awaited : rules.roster(state, GM);
    if (actors.length === 0) return undefined;
    const actor = whim.pick(actors).name;
    const to = whim.pick([this.place(), this.place(), "", "Nobody", ...namesOf(rules.roster(state, CHANNEL))]);
    const target = whim.maybe(to, 80);
    // What the actor's stat block lists is far likelier to get past the first check than the rest of the pack.
    const own = Object.values(rules.creatureOf(state, actor)).filter(Array.isArray).flat().map(String);
    const thing = () => whim.pick(whim.percent(70) ? [...own, "potion"] : namesOf(Object.values(this.library).flat()));
    return whim.pick<Action>([
      { verb: "attack", actor, target },
      { verb: "attack", actor, target, weapon: whim.maybe(thing()), aim: whim.maybe(whim.between(0, 4)) },
      { verb: "cast", actor, spell: thing(), target },
      { verb: "move", actor, to },
      { verb: "use", actor, what: thing(), target, replace: whim.maybe(thing(), 15) },
      whim.pick<Action>([
        { verb: whim.pick(["pass", "concentrate", "summon", "wait"] as const), actor },
        { verb: "release", actor, spell: thing(), target },
        { verb: "reload", actor, weapon: whim.maybe(thing()) },
        { verb: "react", actor, choice: whim.pick(["yes", "no"] as const) },
        { verb: "draw", actor, deck: thing(), second: whim.maybe(thing()) },
        { verb: "recruit", actor, character: thing(), at: whim.maybe(this.place()) },
      ]),
    ]);
  }

  private takes(verb: "join" | "spawn", option: string): boolean {
    return this.rules.verbs[verb]?.options?.some((each) => each === option) ?? false;
  }

  /** Now and then it lies just off the board. */
  private place(): string {
    const { columns, rows } = this.rules.scene(this.state, CHANNEL).board;
    const beyond = this.whim.percent(10) ? 0 : 1;
    return placeName(placeAt(this.whim.between(0, columns - beyond), this.whim.between(0, rows - beyond)));
  }
}
