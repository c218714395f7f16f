import type { ActionVerb, Order } from "../../../src/engine/game/orders.ts";
import type { Opening, Option } from "../../../src/engine/game/rule-set.ts";
import { CHANNEL, type Viewer } from "../../../src/engine/viewer.ts";
import { warband } from "../../../src/rules/warband/index.ts";
import { stockOf } from "../../../src/rules/warband/model/decks.ts";
import type { WarbandContent } from "../../../src/rules/warband/model/library.ts";
import { teamNamed, type Warband } from "../../../src/rules/warband/model/state.ts";
import { english, libraryOf, TestFight } from "../../support/test-fight.ts";

/** Most decks hold copies of one card, named like the deck, so that a test knows what it draws. */
export const library = libraryOf(
  warband,
  `
creatures:
  - { name: Soldier, faction: human, life: 5, speed: 5, defence: 2, value: 3, traits: [armour-training], weapons: [Cleaver] }
  - name: Mage
    faction: human
    life: 4
    speed: 7
    defence: 1
    value: 4
    mana: 9
    spells: [Bolt, Spark, Dart, Salve, Blast, Daze, Leech, Ruin, Slow]
  - { name: Ranger, faction: elf, life: 4, speed: 6, defence: 2, value: 3, weapons: [Stone] }
  - { name: Reaver, faction: orc, life: 6, speed: 4, defence: 1, value: 4, weapons: [Cleaver, Knife] }
  - { name: Raider, faction: orc, life: 6, speed: 8, defence: 1, value: 4, weapons: [Cleaver, Stone] }
  - { name: Imp, faction: demon, life: 1, speed: 1, defence: 1, value: 1 }
  - { name: Golem, faction: stone, life: 20, speed: 2, value: 2, powers: [Granite] }
  - { name: Monk, faction: monk, life: 6, speed: 9, value: 2, mana: 1, powers: [Palm, Focus, Breathe, Poise] }
  - { name: Wisp, life: 3, defence: 6 }
  - { name: Hermit, life: 4, speed: 9, spells: [Harden] }
  - { name: Octopus, life: 3, weapons: [Maul, Knife] }
weapons:
  - { name: Cleaver, damage: 3 }
  - { name: Knife, damage: 1 }
  - { name: Maul, damage: 5, hands: 2 }
  - { name: Stone, kind: missile, damage: 2 }
spells:
  - { name: Bolt, mana: 3, incantation: 2, effects: [{ damage: 4 }] }
  - { name: Spark, mana: 1, incantation: 1, effects: [{ damage: 1, piercing: true }] }
  - { name: Dart, mana: 1, effects: [{ damage: 2 }] }
  - { name: Salve, mana: 1, effects: [{ heal: 3 }] }
  - { name: Blast, mana: 1, effects: [{ damage: 1, area: 1 }] }
  - { name: Daze, mana: 1, effects: [{ condition: stunned, rounds: 2 }] }
  - { name: Leech, mana: 1, effects: [{ damage: 1 }, { heal: 1 }] }
  - { name: Ruin, mana: 9, backlash: 9, effects: [{ damage: 9 }] }
  - { name: Harden, effects: [{ bonus: { defence: 3 } }] }
  - { name: Slow, mana: 1, effects: [{ bonus: { speed: -9 }, rounds: 2 }] }
powers:
  - { name: Palm, uses: 1, mana: 1, effects: [{ damage: 2 }] }
  - { name: Focus, kind: free, self: true, effects: [{ bonus: { damage: 2 } }] }
  - { name: Breathe, kind: free, effects: [{ heal: 1 }] }
  - { name: Poise, bonus: { defence: 3 } }
  - { name: Granite, bonus: { reduction: 1 } }
cards:
  - { name: Mail, deck: Mail, copies: 4, slot: armour, bonus: { defence: 2 } }
  - { name: Targe, deck: Targe, copies: 4, slot: hand, bonus: { defence: 1 } }
  - { name: Band, deck: Band, copies: 12, slot: ring, bonus: { defence: 1 } }
  - { name: Clogs, deck: Clogs, copies: 4, slot: boots, bonus: { speed: 9 } }
  - { name: Cap, deck: Cap, copies: 4, slot: helmet, bonus: { damage: 1 } }
  - { name: Hammer, deck: Hammer, copies: 2, weapon: Maul }
  - { name: Leaf, deck: Leaf, copies: 2, slot: ring, factions: [Elf] }
  - { name: Wand, deck: Wand, copies: 2, kind: missile, damage: 3, casters: true }
  - { name: Scroll, deck: Scroll, spell: Bolt }
  - { name: Tonic, deck: Tonic, effects: [{ heal: 2 }] }
bands:
  - { name: Patrol, formation: [{ character: Soldier, at: A1 }, { character: Mage, at: A2 }], reserve: [Soldier] }
`,
) as WarbandContent;

export const attack = (actor: string, target?: string): Order => ({ verb: "attack", actor, target });
export const cast = (actor: string, spell: string, target?: string): Order => ({ verb: "cast", actor, spell, target });
export const draw = (actor: string, deck: string, second?: string): Order => ({ verb: "draw", actor, deck, second });
export const move = (actor: string, to: string): Order => ({ verb: "move", actor, to });
export const recruit = (actor: string, character: string, at?: string): Order => {
  return { verb: "recruit", actor, character, at };
};
export const use = (actor: string, what: string, more: { target?: string; replace?: string } = {}): Order => {
  return { verb: "use", actor, what, ...more };
};
export const user = (id: string) => ({ id, name: id });

/** A warband fight. A character is written `Creature Name place`, where the place may be `reserve`. */
export class WarbandFight extends TestFight<Warband> {
  constructor(opening: Partial<Opening> = {}) {
    super(warband, library, opening);
  }

  team(id: string, ...members: string[]): this {
    for (const member of members) {
      const [character = "", name, place] = member.split(" ");
      const where = place === "reserve" ? { reserve: true } : { at: place };
      this.do({ verb: "join", user: user(id), character, name, ...where });
    }
    return this;
  }

  start(): this {
    return this.do({ verb: "start" });
  }

  set(who: string, values: Order<"set">["values"]): this {
    return this.do({ verb: "set", who, values });
  }

  /** Skips turns until it is this character's. */
  until(name: string): this {
    for (let turns = 0; this.standing.active !== name; turns += 1) {
      if (turns > 30) throw new Error(`${name} gets no turn`);
      this.do({ verb: "skip" });
    }
    return this;
  }

  /** Puts cards into a team's hand, as if they had been drawn earlier. */
  give(team: string, ...cards: string[]): this {
    for (const card of cards) stockOf(this.state, card).pile -= 1;
    teamNamed(this.state, team).hand = [...teamNamed(this.state, team).hand, ...cards];
    return this;
  }

  lives(...names: string[]): (number | undefined)[] {
    return names.map((name) => this.get(name)?.life);
  }

  gold(team: string): number {
    return teamNamed(this.state, team).gold;
  }

  hand(team: string): readonly string[] {
    return teamNamed(this.state, team).hand;
  }

  discards(card: string): number {
    return stockOf(this.state, card).discards;
  }

  options(verb: ActionVerb): Option[] {
    return warband.options(this.state, this.standing.active ?? "").filter(({ action }) => action.verb === verb);
  }

  sheet(who: string, viewer: Viewer = CHANNEL): string {
    return warband.sheet(this.state, who, viewer).map(english.plain).join("\n");
  }
}

/** Ana's one character against Bo's, started, so that both have 1 life from morale. */
export function duel(ana: string, bo: string, opening: Partial<Opening> = {}): WarbandFight {
  return new WarbandFight(opening).team("ana", `${ana} Ana A1`).team("bo", `${bo} Bo A1`).start();
}
