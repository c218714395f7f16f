import type { ActionVerb, Order } from "../../../src/engine/game/orders.ts";
import type { Opening, Option } from "../../../src/engine/game/rule-set.ts";
import { CHANNEL, type Viewer } from "../../../src/engine/viewer.ts";
import { seals } from "../../../src/rules/seals/index.ts";
import type { Seals } from "../../../src/rules/seals/model/state.ts";
import { english, libraryOf, TestFight } from "../../support/test-fight.ts";

/** Unless it says otherwise, everyone rolls one die, has Defence 4 and Move 4, and has no React, armour or block. */
const library = libraryOf(
  seals,
  `
creatures:
  - { name: Guard, hero: true, life: 20, actions: 4, potions: 2, weapons: [Sword] }
  - { name: Knight, hero: true, life: 20, react: 2, actions: 4, attack: 2, blocks: 1, armour: medium, weapons: [Sword] }
  - { name: Fencer, hero: true, life: 20, actions: 3, weapons: [Bow, Sword, Knife] }
  - { name: Swashbuckler, hero: true, life: 20, actions: 3, weapons: [Sword, Knife, Pistol] }
  - { name: Scout, hero: true, life: 20, actions: 4, weapons: [Bow] }
  - { name: Monk, hero: true, life: 20 }
  - { name: Boxer, hero: true, life: 20, punchBonus: 1, weapons: [Hot Knuckles, Long Knuckles] }
  - { name: Scorcher, hero: true, life: 20, punchBonus: 1, weapons: [Hot Knuckles] }
  - { name: Gunner, hero: true, life: 20, actions: 3, weapons: [Pistol, Pistol, Derringer] }
  - { name: Gunsmith, hero: true, life: 20, shots: 3, reload: 1, weapons: [Pistol, Pistol, Derringer] }
  - { name: Caller, hero: true, life: 20, weapons: [Knife], monsters: [Wolf, Wolf] }
  - name: Mage
    hero: true
    life: 20
    concentration: 6
    power: 2
    weapons: [Knife]
    spells: [Spark, Blaze, Inferno, Veil, Blast, Mend, Ward, Might, Shove, Frost, Daze, Soak, Barrier, Eddy, Chains]
  - { name: Cutthroat, hero: true, life: 20, weapons: [Needle, Leech Blade] }
  - { name: Adept, hero: true, life: 20, concentration: 6, power: 2, weapons: [Knife], spells: [Mire, Rust, Drain, Chill] }
  - { name: Jailer, hero: true, life: 20, concentration: 6, weapons: [Knife], spells: [Ring] }
  - { name: Bouncer, life: 30, weapons: [Ram] }
  - { name: Viper, life: 20, concentration: 6, spells: [Venom, Miasma] }
  - { name: Troll, life: 30, actions: 4, coins: 7, weapons: [Sword] }
  - { name: Ogre, life: 30, actions: 4, blocks: 1, armour: light, weapons: [Sword] }
  - { name: Petros, life: 30, armour: heavy, reduction: 1, weapons: [Sword] }
  - { name: Lancer, life: 30, weapons: [Lance] }
  - { name: Rival, life: 30, traits: [wins-ties], weapons: [Sword] }
  - { name: Wolf, life: 5, react: 3, move: 5, wild: true, league: 2, weapons: [Knife] }
  - { name: Statue, life: 5, actions: 0, move: 0, weapons: [Sword] }
weapons:
  - { name: Sword, cost: 2, damage: 4 }
  - { name: Knife, damage: 2 }
  - { name: Ram, damage: 1, effects: [{ push: 1 }] }
  - { name: Needle, damage: 3, piercing: true }
  - { name: Leech Blade, damage: 3, effects: [{ heal: 2 }] }
  - { name: Lance, cost: 2, damage: 3, range: 2 }
  - { name: Bow, kind: ranged, cost: 2, damage: 3, range: 5 }
  - { name: Pistol, kind: pistol, damage: 5, range: 5 }
  - { name: Derringer, kind: pistol, damage: 2, range: 5 }
  - { name: Hot Knuckles, kind: knuckles, damage: 1, effects: [{ condition: burning, rounds: 2 }] }
  - { name: Long Knuckles, kind: knuckles, range: 2 }
spells:
  - { name: Spark, element: fire, cost: 2, range: 6, resist: 5, effects: [{ damage: 1, perPower: 1 }] }
  - { name: Blaze, element: fire, cost: 2, range: 4, sustained: true, effects: [{ damage: 2, piercing: true }] }
  - { name: Inferno, element: fire, level: 2, range: 6, effects: [{ damage: 9 }] }
  - { name: Veil, element: fire, range: 0, sustained: true, effects: [{ condition: invisible }] }
  - { name: Blast, element: fire, range: 6, resist: 5, effects: [{ damage: 3, area: 1 }] }
  - { name: Mend, element: fire, range: 3, effects: [{ heal: 1, perPower: 2 }] }
  - { name: Ward, element: fire, range: 3, sustained: true, effects: [{ bonus: { reduction: 2 } }] }
  - { name: Might, element: fire, range: 3, effects: [{ bonus: { attack: 1, damage: 1 }, rounds: 1 }] }
  - { name: Shove, element: fire, range: 3, effects: [{ push: 3 }] }
  - { name: Frost, element: fire, range: 6, effects: [{ condition: frozen }] }
  - { name: Daze, element: fire, range: 6, effects: [{ condition: stunned }] }
  - { name: Venom, element: fire, range: 6, effects: [{ condition: poisoned, rounds: 2 }] }
  - { name: Miasma, element: fire, range: 6, sustained: true, effects: [{ condition: poisoned }] }
  - { name: Mire, element: fire, range: 6, sustained: true, effects: [{ slow: 1, perPower: 1 }] }
  - { name: Rust, element: fire, range: 6, effects: [{ bonus: { reduction: -2 } }] }
  - { name: Drain, element: fire, range: 6, resist: 5, effects: [{ damage: 2 }, { heal: 2 }] }
  - { name: Chill, element: fire, range: 6, sustained: true, effects: [{ condition: frozen, rounds: 1 }] }
  - { name: Soak, element: fire, range: 6, effects: [{ condition: soaked }] }
  - { name: Barrier, element: fire, range: 6, sustained: true, effects: [{ wall: true }] }
  - { name: Ring, element: fire, range: 6, sustained: true, effects: [{ wall: true, area: 1 }] }
  - { name: Eddy, element: fire, range: 6, sustained: true, effects: [{ slow: 1, area: 1 }] }
  - { name: Chains, element: fire, range: 6, resist: 5, sustained: true, effects: [{ condition: frozen }] }
`,
);

type Attack = Order<"attack">;
export const attack = (actor: string, target?: string, more: Partial<Attack> = {}): Attack => {
  return { verb: "attack", actor, target, ...more };
};
export const move = (actor: string, to: string): Order => ({ verb: "move", actor, to });
export const cast = (actor: string, spell: string, target?: string): Order => ({ verb: "cast", actor, spell, target });
export const react = (actor: string, choice: "yes" | "no"): Order => ({ verb: "react", actor, choice });
export const act = (verb: "pass" | "concentrate" | "summon" | "wait" | "reload", actor: string): Order => {
  return { verb, actor };
};

/** A fight of seals, by default on a bare arena of 8x5. */
export class SealsFight extends TestFight<Seals> {
  constructor(map = "8x5", opening: Partial<Opening> = { map }, pack = library) {
    super(seals, pack, opening);
  }

  /** Starts with no dice, and with the turns in order of entry. */
  start(): this {
    for (const [index, { name }] of this.state.combatants.entries()) this.set(name, { initiative: 20 - index });
    return this.do({ verb: "start" });
  }

  terrain(kind: string, at: string): this {
    return this.do({ verb: "terrain", kind, at });
  }

  set(who: string, values: Order<"set">["values"]): this {
    return this.do({ verb: "set", who, values });
  }

  place(who: string, at: string): this {
    return this.do({ verb: "place", who, at });
  }

  /** Each must be awaited in turn. */
  pass(...names: string[]): this {
    for (const name of names) this.do(act("pass", name));
    return this;
  }

  life(name: string): number | undefined {
    return this.get(name)?.life;
  }

  options(actor: string, verb: ActionVerb): Option[] {
    return seals.options(this.state, actor).filter(({ action }) => action.verb === verb);
  }

  cue(viewer: Viewer = CHANNEL): string {
    return seals.cue(this.state, viewer).map(english.plain).join("\n");
  }
}

/** Ana, who goes first, and Ug. There is fire on A1. */
export function duel(hero: string, at: string, enemy: string, enemyAt: string, map?: string): SealsFight {
  return new SealsFight(map).terrain("fire", "A1").join(hero, "Ana", at).spawn(enemy, "Ug", enemyAt);
}
