import { labelOfField } from "../../engine/combatants/stat-block.ts";
import { total } from "../../engine/dice/dice.ts";
import type { Adventuring, Page } from "../../engine/game/adventure.ts";
import { describePurse } from "../../engine/game/rulings.ts";
import type { Theme } from "../../engine/game/scene.ts";
import { withIcon } from "../../engine/game/shelves.ts";
import type { Line } from "../../engine/game/story.ts";
import { byName, type Described } from "../../engine/names.ts";
import { listOf, type Phrase, say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { MapEntry } from "../skirmish/content/maps.ts";
import type { SkirmishEvent } from "../skirmish/model/events.ts";
import { byId, isOfParty, partyOf, purseOf, stands } from "../skirmish/model/state.ts";
import { type AdventureScene, paragraphsOf } from "./format.ts";
import { type Game, type Journey, type JourneyEvent, sceneOf, type Travelling } from "./journey.ts";
import { holds } from "./memory.ts";
import { barredWaysIn, openWaysIn, thingsCarried } from "./needs.ts";
import { riskLines } from "./risks.ts";
import { describeWare, purchasesIn } from "./shop.ts";
import { battleOf } from "./staging.ts";
import { bestAt, giftOf, waysFrom } from "./ways.ts";

/** The name of the time before the first scene. */
const GATHERING = "start";

export function adventuringOf(state: Travelling, game: Game, journey: Journey): Adventuring {
  const { name, icon, description } = journey.adventure;
  const isOnMap = journey.isFighting && state.phase !== "setup" && !journey.isOver;
  const page = isOnMap ? undefined : pageOf(state, game, journey);
  return {
    adventure: { name, icon, description },
    scene: sceneOf(journey)?.name ?? GATHERING,
    page,
    trail: journey.visited
      .flatMap((index) => journey.adventure.scenes[index] ?? [])
      .map(({ name, icon }) => ({ name, icon })),
    lastWinner: journey.lastWinner,
    isFittedToClasses: journey.adventure.fittedTo === "classes",
    harder: sceneOf(journey)?.fight?.harder ?? 0,
  };
}

function pageOf(state: Travelling, game: Game, journey: Journey): Page {
  const scene = sceneOf(journey);
  const isGivenUp = journey.isOver && !scene?.ending;
  const barred = barredWaysIn(state, journey);
  const hasPrice = scene?.choice?.some(({ needs }) => needs?.coins);
  return {
    title: titleOf(isGivenUp || !scene ? journey.adventure : scene),
    text:
      isGivenUp || journey.isFighting
        ? []
        : [
            ...textOf(state, game, journey),
            ...bagOf(journey),
            ...riskLines(journey.adventure, openWaysIn(state, journey)),
            ...barred.map(({ why }) => why),
          ],
    icon: (scene ?? journey.adventure).icon,
    theme: themeOf(journey),
    isFirst: !scene,
    concernsParty: Boolean(giftOf(journey) ?? scene?.rest ?? scene?.shop ?? scene?.hurt ?? hasPrice),
    heroes: partyOf(state).map((hero) => ({ name: hero.name, coins: purseOf(hero), potions: hero.potions })),
    ways: waysFrom(state, journey),
    barred,
    purchases: journey.isOver ? [] : purchasesIn(state, game, journey),
  };
}

/** The theme of the next fight's map, in the order in which the scenes are written. After the last fight it stays. */
function themeOf({ adventure: { scenes }, visited, content }: Journey): Theme | undefined {
  const scene = scenes.slice(visited.at(-1)).find(({ fight }) => fight) ?? scenes.findLast(({ fight }) => fight);
  const battle = scene?.fight && battleOf(scene.fight, content);
  return byName(battle instanceof Refusal ? "" : (battle?.map ?? ""), (content.maps ?? []) as readonly MapEntry[])
    ?.theme;
}

function titleOf({ name, icon }: Described): Phrase {
  return say("scene-title", { icon: icon || "📖", title: name });
}

function textOf(state: Travelling, game: Game, journey: Journey): Phrase[] {
  const scene = sceneOf(journey);
  const gift = giftOf(journey);
  const wares = (scene?.shop?.wares ?? []).map((ware) =>
    withIcon(ware.icon, say("ware", { item: ware.name, price: ware.price, does: describeWare(game, journey, ware) })),
  );
  const asides = (scene?.asides ?? []).filter(({ needs }) => holds(needs, journey.memoryOnArrival));
  const stories = [scene?.story ?? journey.adventure.description ?? "", ...asides.map(({ story }) => story)];
  return [
    ...stories.flatMap(paragraphsOf).map((text) => say("scene-text", { text })),
    ...(scene?.hurt ? [say("scene-hurt", { life: scene.hurt })] : []),
    ...(gift ? [say("scene-gift", { things: describePurse(gift) })] : []),
    ...foundIn(journey).map((thing) => say("scene-thing", { thing })),
    ...(scene?.rest ? [say("scene-rest")] : []),
    ...(scene?.roll ? rollLinesOf(state, game, scene.roll) : []),
    ...wares,
  ];
}

function rollLinesOf(
  state: Travelling,
  { rules }: Game,
  { dice, need, add }: NonNullable<AdventureScene["roll"]>,
): Phrase[] {
  const best = add === undefined ? undefined : bestAt(state, add);
  const roll = say("scene-roll", { dice, need });
  if (!add || !best) return [roll];
  const stat = labelOfField(add, rules.fieldLabels);
  return [roll, say("scene-roll-adds", { name: byId(state, best.who).name, stat, by: best.by })];
}

function foundIn(journey: Journey): string[] {
  return thingsCarried(journey).filter((thing) => !holds({ things: [thing] }, journey.memoryOnArrival));
}

/** What the party brought along is listed where it has to choose. */
function bagOf(journey: Journey): Phrase[] {
  const things = thingsCarried(journey).filter((thing) => !foundIn(journey).includes(thing));
  const isChoosing = (sceneOf(journey)?.choice?.length ?? 0) > 1;
  return isChoosing && things.length > 0 ? [say("scene-bag", { things: listOf(things) })] : [];
}

export function narrateJourney(state: Travelling, game: Game, journey: Journey, event: JourneyEvent): Line[] {
  switch (event.type) {
    case "scene-entered":
      return journey.adventure.scenes.slice(event.scene, event.scene + 1).map(titleOf);
    case "scene-passed":
      return [
        ...textOf(state, game, journey),
        say("way-taken", { way: waysFrom(state, journey)[0]?.label ?? "" }),
        say("scene-text", { text: "" }),
      ];
    case "scene-rolled": {
      const { roll, need, added } = event;
      const terms = [...roll.faces, ...(added?.by ? [added.by] : [])];
      const reached = total(roll) + (added?.by ?? 0);
      const sum = say("dice-sum", { dice: terms.join(" + "), count: terms.length, total: reached });
      const told = reached >= need ? say("scene-roll-won", { sum }) : say("scene-roll-lost", { sum, need });
      return [{ ...told, dice: [{ faces: roll.faces }] }];
    }
    case "stage-set":
      return event.state.combatants.flatMap(({ id, name, life }) =>
        stands(byId(state, id)) ? [] : say("hero-gets-up", { name, life }),
      );
    case "bought":
      return [say("bought", { name: byId(state, event.who).name, item: event.ware.name, price: event.ware.price })];
    case "outfitted":
      return [say("character-purse", { name: byId(state, event.who).name, ...event.purse })];
    case "way-paid":
      return [say("way-paid", { name: byId(state, event.who).name, coins: event.coins })];
    case "class-noted":
    case "scene-gave":
      return [];
    case "journey-ended":
      return sceneOf(journey)?.ending ? [] : [say("adventure-given-up")];
  }
}

/** How the game's own events are told while there is no map to be seen. */
export function retold(state: Travelling, event: SkirmishEvent, told: Line[]): Line[] {
  switch (event.type) {
    case "entered":
      return isOfParty(event.combatant) ? [say("hero-joined-party", { name: event.combatant.name })] : [];
    case "departed":
      return event.why === "left" ? [say("hero-left-party", { name: byId(state, event.who).name })] : told;
    case "fitted":
      // An evening has many fights, so each says only what was changed.
      return told.filter(({ key }) => key !== "fitted" && key !== "aside");
    default:
      return ["placed", "goal-set", "closed"].includes(event.type) ? [] : told;
  }
}
