import type { Content } from "../../engine/content.ts";
import type { Roll } from "../../engine/dice/dice.ts";
import type { Expedition, Play, RuleSet } from "../../engine/game/rule-set.ts";
import type { Purse } from "../../engine/game/rulings.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Named } from "../../engine/names.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { applyGain } from "../skirmish/model/apply.ts";
import type { SkirmishEvent } from "../skirmish/model/events.ts";
import { byId, type Combatant, purseOf, type Skirmish } from "../skirmish/model/state.ts";
import type { Adventure, AdventureScene, AdventureWords, Ware } from "./format.ts";
import { type Memory, memoryAfter } from "./memory.ts";

/** A party's way through an adventure. */
export interface Journey {
  readonly adventure: Adventure;
  /** Its own copy of all that it names, which no later change to a pack reaches. */
  readonly content: Content;
  readonly houseRules: readonly string[];
  /** What it was made up from, if it was. */
  readonly expedition?: Expedition;
  /** By their number in the adventure, each once. The last is the scene that the party is in. */
  visited: readonly number[];
  /** The party has not been in that scene before. */
  isNewHere: boolean;
  /** They came there by a choice with `onward`, which still holds after the scene's fight. */
  goesOnward?: boolean;
  isFighting: boolean;
  isOver: boolean;
  lastWinner?: string | null;
  /** The flags and things as they are, and as they were before this scene changed them. */
  memory?: Memory;
  memoryOnArrival?: Memory;
  /** By a hero's id, where a way needs a class. */
  classes?: Readonly<Record<number, string>>;
}

/** Between fights the party is in the setup of a fight without enemies, and so can be joined, left and ruled on as usual. */
export interface Travelling extends Skirmish {
  journey?: Journey;
}

export type JourneyEvent =
  | { type: "scene-entered"; scene: number; onward?: boolean }
  /** The party goes on from a scene without stopping there. */
  | { type: "scene-passed" }
  | { type: "scene-rolled"; roll: Roll; need: number; added?: { who: number; by: number } }
  | { type: "way-paid"; who: number; coins: number }
  | { type: "class-noted"; who: number; name: string }
  /** The game's whole state for the next fight, or for the time between two. */
  | { type: "stage-set"; state: Skirmish; isFighting: boolean }
  /** An `equipped` follows for gear or a spell. Only an event of format 2 has `includesWare` and `spell` instead. */
  | { type: "bought"; who: number; ware: Ware; includesWare?: true; spell?: Named }
  | { type: "scene-gave"; who: number; gift: Purse; life: number }
  | { type: "outfitted"; who: number; purse: Purse }
  | { type: "journey-ended" };

export type JourneyPlay = Play<Travelling, SkirmishEvent | JourneyEvent>;

/** What an adventure needs of a game, besides its rules. */
export interface Travel<C extends Combatant = Combatant> extends AdventureWords {
  /** A hero as they begin a fight, with all that is theirs for longer: life, potions, coins and what they know. */
  rested(hero: C): C;
  /** Q13, S6: the life with which the fallen get up afterwards. */
  lifeAfterFall(hero: C): number;
  isSound(block: C["block"]): boolean;
  canLearn?(hero: Pick<C, "block">, spell: Named): boolean;

  /** The fields of a hero that change with their stat block: their own copies of the spells and such that it names. */
  kitFor(hero: C, block: C["block"], library: Content): object | Refusal;
}

export interface Game {
  readonly rules: RuleSet<Skirmish, SkirmishEvent>;
  readonly travel: Travel;
}

/** There is none while the party gathers. */
export function sceneOf({ adventure, visited }: Journey): AdventureScene | undefined {
  return adventure.scenes[visited.at(-1) ?? -1];
}

export function isJourneyEvent(event: { type: string }): event is JourneyEvent {
  return [
    "scene-entered",
    "scene-passed",
    "scene-rolled",
    "way-paid",
    "class-noted",
    "stage-set",
    "bought",
    "outfitted",
    "scene-gave",
    "journey-ended",
  ].includes(event.type);
}

export function applyJourney(state: Travelling, journey: Journey, event: JourneyEvent): void {
  switch (event.type) {
    case "scene-entered":
      journey.isNewHere = !journey.visited.includes(event.scene);
      journey.goesOnward = event.onward;
      journey.visited = [...journey.visited.filter((scene) => scene !== event.scene), event.scene];
      remember(journey);
      break;
    case "way-paid":
      byId(state, event.who).gold -= event.coins;
      break;
    case "class-noted":
      journey.classes = { ...journey.classes, [event.who]: event.name };
      break;
    case "stage-set": {
      if (journey.isFighting) journey.lastWinner = state.winner;
      journey.isFighting = event.isFighting;
      const cleared = Object.fromEntries(Object.keys(state).map((field) => [field, undefined]));
      Object.assign(state, cleared, structuredClone(event.state), { journey });
      break;
    }
    case "bought":
      applyPurchase(byId(state, event.who), event);
      break;
    case "outfitted":
      applyOutfit(byId(state, event.who), event);
      break;
    case "scene-gave": {
      const hero = byId(state, event.who);
      Object.assign(hero, {
        gold: hero.gold + event.gift.coins,
        potions: Math.min(LIMITS.stat, hero.potions + event.gift.potions),
        life: event.life,
      });
      break;
    }
    case "journey-ended":
      journey.isOver = true;
      break;
    case "scene-passed":
    case "scene-rolled":
      break;
  }
}

function remember(journey: Journey): void {
  const [scene, before = []] = [sceneOf(journey), journey.memory];
  const memory = scene ? memoryAfter(scene, before) : before;
  if (memory.length > 0 || journey.memory) Object.assign(journey, { memory, memoryOnArrival: before });
}

function applyPurchase(
  hero: Combatant & { spells?: readonly Named[] },
  { ware, spell, includesWare }: Extract<JourneyEvent, { type: "bought" }>,
): void {
  const { name, price, potions, gear } = ware;
  hero.gold -= price;
  hero.potions += potions ?? 0;
  if (potions || !includesWare) return;
  const kit = spell ? { spells: [...(hero.spells ?? []), spell] } : {};
  applyGain(hero, { belonging: { name, gear, spell: spell?.name }, kit, isOwed: true });
}

function applyOutfit(hero: Combatant, { purse }: Extract<JourneyEvent, { type: "outfitted" }>): void {
  const { coins = 0, potions = 0 } = hero.elsewhere ?? {};
  hero.elsewhere = { coins: coins + purse.coins - purseOf(hero), potions: potions + purse.potions - hero.potions };
  hero.potions = purse.potions;
}
