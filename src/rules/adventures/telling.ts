import type { Adventuring, Page } from "../../engine/adventure.ts";
import { total } from "../../engine/dice.ts";
import type { Described } from "../../engine/names.ts";
import { byName } from "../../engine/names.ts";
import type { Phrase } from "../../engine/phrase.ts";
import { say } from "../../engine/phrase.ts";
import { describePurse } from "../../engine/rulings.ts";
import type { Theme } from "../../engine/scene.ts";
import { withIcon } from "../../engine/shelves.ts";
import type { Line } from "../../engine/story.ts";
import type { SkirmishEvent } from "../skirmish/events.ts";
import type { MapEntry } from "../skirmish/maps.ts";
import { byId, isOfParty, partyOf, purseOf, stands } from "../skirmish/state.ts";
import { paragraphsOf } from "./format.ts";
import type { Game, Journey, JourneyEvent, Travelling } from "./journey.ts";
import { sceneOf } from "./journey.ts";
import { describeWare, purchasesIn } from "./shop.ts";
import { giftOf, waysFrom } from "./ways.ts";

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
  };
}

function pageOf(state: Travelling, game: Game, journey: Journey): Page {
  const scene = sceneOf(journey);
  const isGivenUp = journey.isOver && !scene?.ending;
  return {
    title: titleOf(isGivenUp || !scene ? journey.adventure : scene),
    text: isGivenUp || journey.isFighting ? [] : textOf(game, journey),
    icon: (scene ?? journey.adventure).icon,
    theme: themeOf(journey),
    isFirst: !scene,
    concernsParty: Boolean(giftOf(journey) ?? scene?.rest ?? scene?.shop),
    heroes: partyOf(state).map((hero) => ({ name: hero.name, coins: purseOf(hero), potions: hero.potions })),
    ways: waysFrom(journey),
    purchases: journey.isOver ? [] : purchasesIn(state, game, journey),
  };
}

/** That of the next fight in the order in which the scenes are written, or after the last fight that one's. */
function themeOf({ adventure: { scenes }, visited, content }: Journey): Theme | undefined {
  const scene = scenes.slice(visited.at(-1)).find(({ fight }) => fight) ?? scenes.findLast(({ fight }) => fight);
  return byName(scene?.fight?.map ?? "", (content.maps ?? []) as readonly MapEntry[])?.theme;
}

function titleOf({ name, icon }: Described): Phrase {
  return say("scene-title", { icon: icon || "📖", title: name });
}

function textOf(game: Game, journey: Journey): Phrase[] {
  const scene = sceneOf(journey);
  const gift = giftOf(journey);
  const wares = (scene?.shop?.wares ?? []).map((ware) =>
    withIcon(ware.icon, say("ware", { item: ware.name, price: ware.price, does: describeWare(game, journey, ware) })),
  );
  return [
    ...paragraphsOf(scene?.story ?? journey.adventure.description ?? "").map((text) => say("scene-text", { text })),
    ...(gift && gift.coins + gift.potions > 0 ? [say("scene-gift", { things: describePurse(gift) })] : []),
    ...(scene?.rest ? [say("scene-rest")] : []),
    ...(scene?.roll ? [say("scene-roll", { dice: scene.roll.dice, need: scene.roll.need })] : []),
    ...wares,
  ];
}

export function narrateJourney(state: Travelling, game: Game, journey: Journey, event: JourneyEvent): Line[] {
  switch (event.type) {
    case "scene-entered":
      return journey.adventure.scenes.slice(event.scene, event.scene + 1).map(titleOf);
    case "scene-passed":
      return [
        ...textOf(game, journey),
        say("way-taken", { way: waysFrom(journey)[0]?.label ?? "" }),
        say("scene-text", { text: "" }),
      ];
    case "scene-rolled": {
      const { roll, need } = event;
      const sum = say("dice-sum", { dice: roll.faces.join(" + "), count: roll.faces.length, total: total(roll) });
      const told = total(roll) >= need ? say("scene-roll-won", { sum }) : say("scene-roll-lost", { sum, need });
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
