import { examplesOf, readEffectText } from "../../src/content/typed/effect-text.ts";
import { CHAMPION_NAMES } from "../../src/engine/combatants/champions.ts";
import type { Content } from "../../src/engine/content.ts";
import { onCombatants, readEffects } from "../../src/engine/effects/effect-format.ts";
import { hasBelonging } from "../../src/engine/game/adventure.ts";
import { belongingOf, talentsIn } from "../../src/engine/game/growth.ts";
import {
  type Action,
  CORRECTABLE,
  type Order,
  STANDING_ANSWERS,
  type User,
  WAYS_OUT,
} from "../../src/engine/game/orders.ts";
import type { RuleSet } from "../../src/engine/game/rule-set.ts";
import type { Purse } from "../../src/engine/game/rulings.ts";
import { DIFFICULTIES, LEVELS } from "../../src/engine/levels.ts";
import { namesOf } from "../../src/engine/names.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { orThrow } from "../../src/engine/user-error.ts";
import { CHANNEL } from "../../src/engine/viewer.ts";
import { placeAt, placeName } from "../../src/geometry/place.ts";
import type { SeededRandom } from "./seeded-random.ts";
import { GM } from "./test-fight.ts";

export const USERS: readonly User[] = ["ana", "bo", "cy", "di"].map((id) => ({ id, name: id.toUpperCase() }));

/** Well-formed orders for any game, made with no regard for whether it will accept them. */
export class RandomOrders {
  private lurkers = 0;

  constructor(
    private readonly rules: RuleSet,
    private readonly library: Content,
    private readonly state: unknown,
    private readonly random: SeededRandom,
  ) {}

  join(user: User): Order {
    const { rules, random } = this;
    const character = random.pick(rules.joinable(this.library)).name;
    const reserve = random.maybe(true, this.takes("join", "reserve") ? 20 : 2);
    const name = random.maybe(random.pick(["Ana", "ANA", "Anabel", "Žofia", "B2"]), 25);
    return { verb: "join", user, character, name, at: random.maybe(this.place(), 25), reserve };
  }

  private concealedPlace(): string | undefined {
    const { board } = this.rules.scene(this.state, { ...CHANNEL, isGm: true });
    const tile = board.shape === "lines" ? undefined : board.tiles.find(({ concealed }) => concealed);
    return tile && placeName(placeAt(tile.column, tile.row));
  }

  spawn(): Order {
    const { rules, random } = this;
    const enemies = rules.spawnable(this.library);
    const hidden = random.maybe(true, this.takes("spawn", "hidden") ? 35 : 2);
    return {
      verb: "spawn",
      enemy: enemies.length > 0 ? random.pick(enemies).name : "Nobody",
      count: random.maybe(2, 25),
      // A name that nothing else has, so that any sight of it is a leak.
      name: hidden && `Lurker ${++this.lurkers}x`,
      at: random.maybe(this.place()),
      essential: random.maybe(true, 15),
      initiative: random.maybe(random.between(0, 12), 10),
      hidden,
      ally: random.maybe(true, 10),
      champion: this.takes("spawn", "champion") ? random.maybe(random.pick(CHAMPION_NAMES), 25) : undefined,
      team: random.maybe("Raiders", this.takes("spawn", "team") ? 80 : 2),
    };
  }

  /** Something that is ordered out of turn. Half of the time it is a wanted one, if any is. */
  direction(isWanted = (_: Order) => false): Order {
    const { rules, random } = this;
    const seats = rules.roster(this.state, GM);
    const user = random.pick(USERS);
    if (seats.length === 0) return this.join(user);
    const who = random.pick(seats).name;
    const kind = random.pick(rules.terrainKinds?.(this.library) ?? ["wall"]);
    const answer = () => random.maybe(random.pick(STANDING_ANSWERS));
    const hero = seats.find(({ owner }) => owner !== null)?.name;
    const purse = { coins: random.between(0, 20), potions: random.between(0, 2) };
    const orders: Order[] = [
      { verb: "set", who, values: { life: random.between(0, 3) } },
      { verb: "set", who, values: { [random.pick(CORRECTABLE)]: random.between(0, 12), life: random.maybe(1, 25) } },
      { verb: "place", who, at: this.place(), facing: random.maybe(this.place(), 20) },
      { verb: "remove", who, how: random.maybe(random.pick(WAYS_OUT)) },
      { verb: "effect", targets: [who], ...this.ruling() },
      { verb: "give", who, coins: random.between(-3, 9), potions: random.maybe(random.between(-1, 2)) },
      { verb: "rename", who, name: random.maybe(`Masked ${random.between(1, 3)}x`), icon: "🎭" },
      { verb: "away", targets: [who], standIn: random.maybe({ owner: random.pick([null, user.id]) }) },
      {
        verb: "terrain",
        kind: random.pick(["trap", "door", "chest", "lava", "locked-door", "secret-door"]),
        at: `${this.place()} ${this.place()} ${this.place()}`,
      },
      { verb: "reveal", who },
      { verb: "uncover", at: this.concealedPlace() ?? this.place() },
      { verb: "terrain", kind, at: random.percent(80) ? this.place() : `${this.place()}:${this.place()}` },
      { verb: "reactions", who, block: answer(), opportunity: answer(), from: random.maybe(2, 20) },
      { verb: "leave", user, who: random.maybe(who) },
      { verb: "loot", to: random.maybe(who, 70), amount: random.maybe(random.between(1, 9), 70) },
      { verb: "skip" },
      { verb: "fog", mode: random.percent(75) ? "on" : "off" },
      { verb: "goal", hold: random.between(2, 9) },
      ...(hero ? this.growth(hero, purse) : []),
      { verb: "arrange", who, ...random.pick([{ at: this.place() }, { reserve: true }]) },
      random.percent(50) ? { verb: "difficulty", to: random.pick(DIFFICULTIES) } : this.fit(),
      { verb: "start", surprise: random.maybe(true) },
      random.percent(isWanted({ verb: "quit" }) ? 40 : 15)
        ? { verb: random.pick(["end", "quit"] as const) }
        : { verb: "khumaar" },
      this.spawn(),
      this.join(user),
    ];
    const wanted = orders.filter(isWanted);
    return random.pick(wanted.length > 0 && random.percent(50) ? wanted : orders);
  }

  /** Any talent, which the hero may have already or have no use for. */
  private growth(who: string, purse: Purse): Order[] {
    const { rules, random, state } = this;
    const talents = talentsIn(this.library).map(belongingOf);
    const heroes = rules.party(state).flatMap(({ name }) => name ?? []);
    const outfit = { verb: "outfit", who, purse, won: [], lost: [] } as const;
    if (talents.length === 0 || !heroes.includes(who)) return [outfit];
    const [to, own] = [random.pick(heroes), talents.filter((each) => hasBelonging(rules.creatureOf(state, who), each))];
    const gift = { purse: { coins: 0, potions: random.between(0, 1) }, belonging: random.maybe(own[0]) };
    return [
      outfit,
      { verb: "gain", who, belonging: random.pick(talents), experience: random.maybe(10) },
      ...(to === who ? [] : [{ verb: "hand", who, to, ...gift } as const]),
    ];
  }

  fit(): Order {
    const { rules, random, state } = this;
    const plans = rules.fitting?.goalOf(state) ? rules.fitting.candidates(state).map(({ plan }) => plan) : [];
    return {
      verb: "fit",
      count: 1,
      dice: 0,
      life: 1,
      ...plans[random.between(0, Math.max(0, plans.length - 1))],
      level: random.pick(LEVELS),
    };
  }

  /** An action that is most likely illegal. It names only what everybody may know of. */
  action(): Action | undefined {
    const { rules, random, state } = this;
    const awaited = rules.awaited(state);
    const actors = awaited.length > 0 && random.percent(85) ? awaited : rules.roster(state, GM);
    if (actors.length === 0) return undefined;
    const actor = random.pick(actors).name;
    const to = random.pick([this.place(), this.place(), "", "Nobody", ...namesOf(rules.roster(state, CHANNEL))]);
    const target = random.maybe(to, 80);
    // What the actor's stat block lists is far likelier to get past the first check than the rest of the pack.
    const own = Object.values(rules.creatureOf(state, actor)).filter(Array.isArray).flat().map(String);
    const thing = () =>
      random.pick(random.percent(70) ? [...own, "potion"] : namesOf(Object.values(this.library).flat()));
    return random.pick<Action>([
      { verb: "attack", actor, target },
      { verb: "attack", actor, target, weapon: random.maybe(thing()), aim: random.maybe(random.between(0, 4)) },
      { verb: "cast", actor, spell: thing(), target },
      { verb: "move", actor, to },
      { verb: "use", actor, what: thing(), target, replace: random.maybe(thing(), 15) },
      random.pick<Action>([
        { verb: random.pick(["pass", "concentrate", "summon", "wait", "search", "explore"] as const), actor },
        { verb: "release", actor, spell: thing(), target },
        { verb: "reload", actor, weapon: random.maybe(thing()) },
        { verb: "react", actor, choice: random.pick(["yes", "no"] as const) },
        { verb: "draw", actor, deck: thing(), second: random.maybe(thing()) },
        { verb: "recruit", actor, character: thing(), at: random.maybe(this.place()) },
      ]),
    ]);
  }

  private ruling() {
    const vocabulary = onCombatants(this.rules.vocabulary);
    const text = this.random.pick([
      ...examplesOf(vocabulary),
      "damage 1 area 1",
      "no stunned",
      "no prone",
      "mark wet",
      "heal 2d4-3",
      "damage 1d6 fire",
      "pull 2 area 2",
    ]);
    const read = readEffectText(text, vocabulary);
    // Warband has neither elements nor pulling.
    const { effects, lifted } = read instanceof Refusal ? orThrow(readEffectText("heal 1d2", vocabulary)) : read;
    return { effects: readEffects(effects), lifted };
  }

  private takes(verb: "join" | "spawn", option: string): boolean {
    return this.rules.verbs[verb]?.options?.some((each) => each === option) ?? false;
  }

  /** Now and then it lies just off the board. */
  private place(): string {
    const { columns, rows } = this.rules.scene(this.state, CHANNEL).board;
    const beyond = this.random.percent(10) ? 0 : 1;
    return placeName(placeAt(this.random.between(0, columns - beyond), this.random.between(0, rows - beyond)));
  }
}
