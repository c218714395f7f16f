import { credit } from "../../../engine/combatants/deeds.ts";
import { applyRenaming } from "../../../engine/combatants/faces.ts";
import { addMark, lift } from "../../../engine/effects/marks.ts";
import { withBelonging } from "../../../engine/game/adventure.ts";
import type { Purse } from "../../../engine/game/rulings.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { Equipped, SkirmishEvent } from "./events.ts";
import { thingAt, withDoorOpened, withoutThingAt, withThing, withThingRevealed } from "./field.ts";
import { byId, type Combatant, type Pile, type Skirmish, stands, takingsOf } from "./state.ts";

export function applySkirmish<C extends Combatant>(state: Skirmish<C>, event: SkirmishEvent<C>): void {
  switch (event.type) {
    case "entered":
      state.combatants.push({ ...event.combatant });
      state.nextId = event.combatant.id + 1;
      break;
    case "returned":
      takeBack(state, structuredClone(event.combatant));
      break;
    case "arrived":
      state.late = state.late?.filter(({ id }) => id !== event.combatant.id);
      state.combatants = [...state.combatants, structuredClone(event.combatant)].sort((a, b) => a.id - b.id);
      break;
    case "goal-set":
      state.goal = event.goal;
      break;
    case "goal-decided":
      state.late = [];
      break;
    case "departed":
      if (event.mayReturn) noteAbsence(state, byId(state, event.who));
      if (event.barred) state.barred = [...(state.barred ?? []), event.barred];
      if (event.pile) state.unclaimed = [...(state.unclaimed ?? []), event.pile];
      state.departed = [...state.departed, ...takingsOf(byId(state, event.who))];
      state.combatants = state.combatants.filter(({ id }) => id !== event.who);
      endWindUp(state, event.who);
      break;
    case "difficulty-set":
      state.difficulty = event.difficulty;
      break;
    case "start-asked":
      state.asked = { surprise: event.surprise };
      break;
    case "fitted":
      state.level = event.level;
      break;
    case "refitted":
      Object.assign(byId(state, event.who), event.magic, { block: event.block, life: event.block.life });
      break;
    case "renamed": {
      const renamed = byId(state, event.who);
      if (renamed.name !== event.name && (renamed.isNumbered || event.isNumbered))
        renamed.isNumbered = event.isNumbered;
      applyRenaming(renamed, event);
      break;
    }
    case "lifted":
      lift(byId(state, event.who), event);
      break;
    case "given":
    case "chest-opened": {
      const taker = byId(state, event.who);
      taker.gold += event.coins;
      taker.potions += event.potions;
      if (event.type === "chest-opened") state.field = withoutThingAt(state.field, taker.at);
      break;
    }
    case "chest-stolen": {
      const thief = byId(state, event.who);
      Object.assign(thief, { gold: thief.gold + event.coins, escape: event.escape });
      thief.potions = Math.min(thief.potions + event.potions, LIMITS.stat);
      const chest = thingAt(state.field, thief.at);
      // The fight may not be winnable without the key, so that stays.
      state.field =
        chest?.kind === "chest" && chest.key
          ? withThing(state.field, { ...chest, coins: 0, potions: 0 })
          : withoutThingAt(state.field, thief.at);
      break;
    }
    case "intended":
      state.intents = { ...state.intents, [event.who]: { novice: event.novice, skilled: event.skilled } };
      break;
    case "wound-up": {
      const { type: _, ...windUp } = event;
      state.windUps = [...(state.windUps ?? []), windUp];
      break;
    }
    case "wind-up-struck":
      state.doer = event.who;
      endWindUp(state, event.who);
      break;
    case "wind-up-broken":
      endWindUp(state, event.who);
      break;
    case "burst":
      byId(state, event.who).hasBurst = true;
      state.doer = undefined;
      break;
    case "boss-changed": {
      const boss = byId(state, event.who);
      Object.assign(boss, { phase: (boss.phase ?? 0) + 1, spells: event.spells });
      break;
    }
    case "door-opened":
      state.field = withDoorOpened(state.field, event.at);
      break;
    case "key-found":
      state.field = { ...state.field, keys: [...(state.field.keys ?? []), event.key] };
      break;
    case "searched":
      state.searched = [...new Set([...(state.searched ?? []), ...event.places])];
      break;
    case "thing-revealed":
      state.field = withThingRevealed(state.field, event.at);
      break;
    case "trap-sprung":
      state.field = withoutThingAt(state.field, byId(state, event.who).at);
      state.doer = undefined;
      break;
    case "stand-in-set":
      byId(state, event.who).standIn = event.standIn;
      break;
    case "placed":
      Object.assign(byId(state, event.who), { at: event.at, pinned: event.by !== "bot" });
      break;
    case "revealed":
      byId(state, event.who).hidden = false;
      break;
    case "life-changed": {
      const [target, doer] = [byId(state, event.who), state.combatants.find(({ id }) => id === state.doer)];
      if (event.by !== "gm") credit(doer, target, event.life);
      target.life = event.life;
      break;
    }
    case "fell":
      byId(state, event.who).marks = [];
      break;
    case "potions-set":
      byId(state, event.who).potions = event.potions;
      break;
    case "gold-set":
      byId(state, event.who).gold = event.gold;
      break;
    case "marked":
      addMark(byId(state, event.who), event.mark);
      break;
    case "terrain-changed":
      state.field = event.field;
      break;
    case "heroes-won":
      Object.assign(state, { phase: "aftermath", winner: "heroes", piles: event.piles });
      state.windUps &&= [];
      for (const combatant of state.combatants) Object.assign(combatant, { hidden: false, marks: [] });
      break;
    case "coins-given":
      byId(state, event.who).gold += event.coins;
      state.piles = takeFrom(state.piles, event.coins);
      break;
    case "earned":
      for (const hero of event.heroes.map((id) => byId(state, id))) {
        hero.earned = (hero.earned ?? 0) + event.experience;
        if (event.isGift) hero.granted = (hero.granted ?? 0) + event.experience;
      }
      break;
    case "handed":
      trade(byId(state, event.from), event.purse, -1);
      trade(byId(state, event.to), event.purse, 1);
      break;
    case "equipped":
      applyGain(byId(state, event.who), event);
      break;
    case "closed":
      Object.assign(state, { phase: "over", winner: event.winner });
      state.windUps &&= [];
      break;
    case "ruled":
    case "suffered":
    case "scorched":
      state.doer = undefined;
      break;
    case "amount-rolled":
    case "shrugged-off":
      break;
    default:
      event satisfies never;
  }
}

export function applyGain(hero: Combatant, { belonging, kit, isLost, isOwed }: Omit<Equipped, "type" | "who">): void {
  const [sign, list] = isLost ? ([-1, "lost"] as const) : ([1, "bought"] as const);
  Object.assign(hero, structuredClone(kit), { block: withBelonging(hero.block, belonging, sign) });
  // Q10: more life does not wake the fainted, and less fells nobody.
  if (stands(hero)) hero.life = Math.max(1, hero.life + sign * (belonging.gear?.life ?? 0));
  if (isOwed) hero[list] = [...(hero[list] ?? []), belonging];
}

function trade(hero: Combatant, { coins, potions }: Purse, sign: 1 | -1): void {
  Object.assign(hero, { gold: hero.gold + sign * coins, potions: hero.potions + sign * potions, hasTraded: true });
}

/** Those who are to arrive later leave the map until then. */
export function applyStart(state: Skirmish): void {
  state.phase = "fight";
  if (!state.combatants.some(({ due }) => due)) return;
  state.late = state.combatants.filter(({ due }) => due);
  state.combatants = state.combatants.filter(({ due }) => !due);
}

function endWindUp(state: Skirmish, caster: number): void {
  state.windUps &&= state.windUps.filter(({ who }) => who !== caster);
}

function noteAbsence<C extends Combatant>(state: Skirmish<C>, hero: C): void {
  state.absences = [...(state.absences ?? []), { hero, round: state.round }].slice(-LIMITS.combatants);
}

/** They have their old place in the order of entry, and carry their takings again. */
function takeBack<C extends Combatant>(state: Skirmish<C>, hero: C): void {
  const noted = state.departed.findLastIndex(({ character }) => character === hero.character);
  state.departed = state.departed.filter((_, index) => index !== noted);
  state.absences = state.absences?.filter((absence) => absence.hero.id !== hero.id);
  state.combatants = [...state.combatants, hero].sort((a, b) => a.id - b.id);
}

function takeFrom(piles: readonly Pile[], coins: number): Pile[] {
  let owed = coins;
  return piles.flatMap((pile) => {
    const taken = Math.min(owed, pile.coins);
    owed -= taken;
    return taken < pile.coins ? [{ at: pile.at, coins: pile.coins - taken }] : [];
  });
}
