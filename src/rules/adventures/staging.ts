import type { Content } from "../../engine/content.ts";
import { quickDice } from "../../engine/dice/dice.ts";
import { playOn } from "../../engine/game/decide.ts";
import type { Order, Verb } from "../../engine/game/orders.ts";
import type { Play } from "../../engine/game/rule-set.ts";
import { LIMITS } from "../../engine/limits.ts";
import { byName, findByName } from "../../engine/names.ts";
import { type Objection, Refusal, refuse } from "../../engine/refusal.ts";
import { locksOf } from "../skirmish/content/doors.ts";
import type { Battle, Encounter } from "../skirmish/content/encounters.ts";
import { freePlaces, startingPlaces } from "../skirmish/ground/placing.ts";
import type { SkirmishEvent } from "../skirmish/model/events.ts";
import { fits } from "../skirmish/model/field.ts";
import { anyStands, type Combatant, partyOf, type Skirmish } from "../skirmish/model/state.ts";
import type { Recollection, SceneFight } from "./format.ts";
import type { Game, Journey, JourneyPlay } from "./journey.ts";
import { holds } from "./memory.ts";
import { thingsCarried } from "./needs.ts";

// Setting the stage for a fight, and clearing it afterwards.

/** Where the party stands between fights. Nobody is shown it. */
const CAMP = "4x4";

type Stage = { state: Skirmish; orders: Order[] };

/** A scene's fight. `takesPart` picks among the enemies that have `needs`, and by default takes them all. */
export function battleOf(
  { encounter, map = "", enemies = [], goal }: SceneFight,
  content: Content,
  takesPart: (needs: Recollection) => boolean = () => true,
): Battle | Refusal {
  if (encounter === undefined) {
    return { map, goal, enemies: enemies.flatMap(({ needs, ...enemy }) => (!needs || takesPart(needs) ? enemy : [])) };
  }
  return (
    byName(encounter, (content.encounters ?? []) as readonly Encounter[]) ?? refuse("content-gone", { name: encounter })
  );
}

export function stageFor(
  { rules }: Game,
  { content, houseRules }: Pick<Journey, "content" | "houseRules">,
  battle?: Battle,
): Stage | Refusal {
  if (!battle) return rules.open({ map: CAMP, houseRules }, content, findByName);
  const encounter = { ...battle, name: "fight" };
  return rules.open({ encounter: encounter.name, houseRules }, { ...content, encounters: [encounter] }, findByName);
}

/** Puts the party on the map of a fight with its enemies, or with no `fight` takes it off again. */
export function setStage(play: JourneyPlay, game: Game, journey: Journey, fight?: SceneFight): void {
  const battle = fight && battleOf(fight, journey.content, (needs) => holds(needs, journey.memory));
  const stage = battle instanceof Refusal ? battle : stageFor(game, journey, battle);
  if (stage instanceof Refusal) throw new Error("A fight that was checked cannot be staged");
  const { nextId, departed, absences, barred, difficulty } = play.state;
  const places = startingPlaces(stage.state, "heroes");
  const rested = (hero: Combatant, index: number): Combatant => {
    const life = hero.life || game.travel.lifeAfterFall(hero);
    return game.travel.rested({
      ...hero,
      life,
      at: places[index] ?? 0,
      pinned: false,
      marks: battle ? hero.marks : [],
    });
  };
  const party = {
    combatants: partyOf(play.state).map(rested),
    absences: absences?.map(({ hero }) => ({ hero: rested(hero, 0), round: 0 })),
  };
  const isFirstFight = battle !== undefined && journey.lastWinner === undefined;
  const fitting = { difficulty, isFirstFight, ...(fight?.asWritten && { isAsWritten: true }) };
  const keys = thingsCarried(journey).filter((thing) => locksOf(stage.state.field).some(({ key }) => fits(thing, key)));
  const field = { ...stage.state.field, ...(keys.length > 0 && { keys }) };
  const state = structuredClone({ ...stage.state, field, ...party, nextId, departed, barred, ...fitting });
  play.emit({ type: "stage-set", state, isFighting: battle !== undefined });
  for (const order of [...stage.orders, ...(battle ? [{ verb: "start", surprise: fight?.surprise } as const] : [])]) {
    if (carryOut(game, play, order, journey.content))
      throw new Error("An order of a fight that was checked is refused");
  }
}

function carryOut<V extends Verb>(
  { rules }: Game,
  play: Play<Skirmish, SkirmishEvent>,
  order: Order<V>,
  content: Content,
): Objection {
  return rules.verbs[order.verb]?.run({ ...play, find: findByName }, order, content);
}

/** Why a fight could not be staged for the largest party, with or without each enemy that has `needs`, if it could not. */
export function checkFight(game: Game, content: Content, fight: SceneFight): Objection {
  let lineUps: Recollection[][] = [[]];
  for (const { needs } of fight.enemies ?? []) if (needs) lineUps = lineUps.flatMap((some) => [[...some, needs], some]);
  for (const met of lineUps) {
    const battle = battleOf(fight, content, (needs) => met.includes(needs));
    const objection = battle instanceof Refusal ? battle : checkBattle(game, content, battle);
    if (objection)
      return met === lineUps[0] ? objection : refuse("adventure-without-needs", { fault: objection.phrases[0] ?? "" });
  }
  return undefined;
}

function checkBattle(game: Game, content: Content, battle: Battle): Objection {
  const count = battle.enemies.reduce((sum, { count = 1 }) => sum + count, 0);
  if (count > LIMITS.sceneEnemies) return refuse("adventure-too-many-enemies", { most: LIMITS.sceneEnemies });
  const stage = stageFor(game, { content, houseRules: [] }, battle);
  if (stage instanceof Refusal) return stage;
  const play = playOn(game.rules, stage.state, quickDice(0));
  for (const order of stage.orders) {
    const objection = carryOut(game, play, order, content);
    if (objection) return objection;
  }
  if (!anyStands(stage.state, "enemies")) return refuse("start-needs-enemy");
  return freePlaces(stage.state).length < LIMITS.party
    ? refuse("adventure-map-too-small", { heroes: LIMITS.party })
    : undefined;
}
