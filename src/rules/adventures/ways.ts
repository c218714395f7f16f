import type { PLAIN_WAYS, Way } from "../../engine/adventure.ts";
import { total } from "../../engine/dice.ts";
import { byName } from "../../engine/names.ts";
import type { Order } from "../../engine/orders.ts";
import { say } from "../../engine/phrase.ts";
import type { Objection } from "../../engine/refusal.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import type { Purse } from "../../engine/rulings.ts";
import { partyOf, type Side } from "../skirmish/state.ts";
import type { Game, Journey, JourneyPlay } from "./journey.ts";
import { sceneOf } from "./journey.ts";
import { setStage } from "./staging.ts";

// The ways from one scene to the next.

const ICONS = { begin: "▶️", roll: "🎲", fight: "⚔️", leave: "👋", continue: "☀️" };

export function waysFrom(journey: Journey): Way[] {
  const scene = sceneOf(journey);
  const plain = (name: (typeof PLAIN_WAYS)[number]) => [{ name, icon: ICONS[name], label: say(`way-${name}`) }];
  if (journey.isOver || journey.isFighting) return [];
  if (!scene) return plain("begin");
  if (scene.choice)
    return scene.choice.map(({ label, icon }) => ({ name: label, icon, label: say("plain", { text: label }) }));
  return plain(scene.roll ? "roll" : scene.fight ? "fight" : scene.shop ? "leave" : "continue");
}

/** `/adventure choose`. */
export function choose(
  play: JourneyPlay,
  game: Game,
  journey: Journey,
  { option, onward }: Order<"choose">,
): Objection {
  if (journey.isFighting) return refuse("adventure-fight-first");
  if (partyOf(play.state).length === 0) return refuse("adventure-needs-hero");
  const way = play.find(option, waysFrom(journey), "way");
  if (way instanceof Refusal) return way;
  const scene = sceneOf(journey);
  if (scene?.fight) setStage(play, game, journey, scene.fight);
  else if (scene?.roll) {
    const { dice, need, won, lost } = scene.roll;
    const roll = play.dice.roll(dice);
    play.emit({ type: "scene-rolled", roll, need });
    goTo(play, journey, total(roll) >= need ? won : lost, onward);
  } else
    goTo(
      play,
      journey,
      (scene?.choice?.find(({ label }) => label === way.name) ?? scene?.shop ?? scene?.rest)?.next,
      onward,
    );
  return undefined;
}

/** After a lost fight, or one that the GM has ended, the story goes on with the scene `lost`. */
export function goOnAfterFight(play: JourneyPlay, game: Game, journey: Journey): void {
  const { won, lost } = sceneOf(journey)?.fight ?? {};
  const next = play.state.winner === "heroes" ? won : lost;
  setStage(play, game, journey);
  goTo(play, journey, next, journey.goesOnward);
}

/** More scenes than these in one go would be a wall of text. */
const MOST_PASSED = 3;

/** Going `onward` passes through the scenes that leave nothing to decide, buy, roll or fight. */
function goTo(play: JourneyPlay, journey: Journey, name: string | undefined, onward: boolean | undefined): void {
  enterScene(play, journey, name, onward);
  for (let passed = 0; onward && passed < MOST_PASSED; passed += 1) {
    const { choice = [], rest } = sceneOf(journey) ?? {};
    const only = choice.length === 1 ? choice[0] : rest;
    if (!only) return;
    play.emit({ type: "scene-passed" });
    enterScene(play, journey, only.next, onward);
  }
}

/** With no name, it is the first. */
function enterScene(play: JourneyPlay, journey: Journey, name: string | undefined, onward: boolean | undefined): void {
  const { scenes } = journey.adventure;
  const scene = name === undefined ? scenes[0] : byName(name, scenes);
  if (!scene) throw new Error("A scene that was checked is missing");
  play.emit({ type: "scene-entered", scene: scenes.indexOf(scene), ...(onward && { onward }) });
  const gift = giftOf(journey);
  for (const { id, life, block } of gift || scene.rest ? partyOf(play.state) : []) {
    play.emit({
      type: "scene-gave",
      who: id,
      gift: gift ?? { coins: 0, potions: 0 },
      life: scene.rest ? block.life : life,
    });
  }
  if (scene.ending) endJourney(play, journey.lastWinner === "enemies" ? "enemies" : "heroes");
}

/** A scene gives only once, so that a circle of scenes makes no coins. */
export function giftOf(journey: Journey): Purse | undefined {
  const { gift } = sceneOf(journey) ?? {};
  return gift && journey.isNewHere ? { coins: gift.coins ?? 0, potions: gift.potions ?? 0 } : undefined;
}

export function endJourney(play: JourneyPlay, winner: Side | null): void {
  play.emit({ type: "journey-ended" });
  if (play.state.phase !== "over") play.emit({ type: "closed", winner });
}
