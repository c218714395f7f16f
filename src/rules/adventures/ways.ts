import { total } from "../../engine/dice/dice.ts";
import type { PLAIN_WAYS, Way } from "../../engine/game/adventure.ts";
import type { Order } from "../../engine/game/orders.ts";
import type { Purse } from "../../engine/game/rulings.ts";
import { byName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../engine/refusal.ts";
import { partyOf, type Side } from "../skirmish/model/state.ts";
import type { AdventureScene } from "./format.ts";
import { type Game, type Journey, type JourneyPlay, sceneOf, type Travelling } from "./journey.ts";
import { barredWaysIn, openWaysIn, payerAmong } from "./needs.ts";
import { setStage } from "./staging.ts";

// The ways from one scene to the next.

const ICONS = { begin: "▶️", roll: "🎲", fight: "⚔️", leave: "👋", continue: "☀️" };

export function waysFrom(state: Travelling, journey: Journey): Way[] {
  const scene = sceneOf(journey);
  const plain = (name: (typeof PLAIN_WAYS)[number]) => [{ name, icon: ICONS[name], label: say(`way-${name}`) }];
  if (journey.isOver || journey.isFighting) return [];
  if (!scene) return plain("begin");
  if (scene.choice) {
    return openWaysIn(state, journey).map(({ label: name, icon, needs }) => ({
      name,
      icon,
      label: needs?.coins ? say("label-price", { item: name, price: needs.coins }) : say("plain", { text: name }),
      ...(needs?.coins && { price: needs.coins }),
    }));
  }
  return plain(scene.roll ? "roll" : scene.fight ? "fight" : scene.shop ? "leave" : "continue");
}

/** `/adventure choose`. */
export function choose(
  play: JourneyPlay,
  game: Game,
  journey: Journey,
  { option, onward, payers }: Order<"choose">,
): Objection {
  if (journey.isFighting) return refuse("adventure-fight-first");
  if (partyOf(play.state).length === 0) return refuse("adventure-needs-hero");
  const way = play.find(option, waysFrom(play.state, journey), "way");
  if (way instanceof Refusal) return way;
  const scene = sceneOf(journey);
  const chosen = openWaysIn(play.state, journey).find(({ label }) => label === way.name);
  const coins = chosen?.needs?.coins;
  if (coins) {
    const payer = payerAmong(
      partyOf(play.state).filter(({ name }) => payers?.includes(name) ?? true),
      coins,
    );
    if (!payer) return refuse("way-too-dear", { coins });
    play.emit({ type: "way-paid", who: payer.id, coins });
  }
  if (scene?.fight) setStage(play, game, journey, scene.fight);
  else
    goTo(play, journey, scene?.roll ? rollFor(play, scene.roll) : (chosen ?? scene?.shop ?? scene?.rest)?.next, onward);
  return undefined;
}

/** Gives the scene that the roll leads to. */
function rollFor(play: JourneyPlay, { dice, need, add, won, lost }: NonNullable<AdventureScene["roll"]>): string {
  const roll = play.dice.roll(dice);
  const added = add === undefined ? undefined : bestAt(play.state, add);
  play.emit({ type: "scene-rolled", roll, need, ...(added && { added }) });
  return total(roll) + (added?.by ?? 0) >= need ? won : lost;
}

/** The hero who has the most of a stat, and of equals the first. One below zero adds nothing. */
export function bestAt(state: Travelling, stat: string): { who: number; by: number } | undefined {
  return partyOf(state)
    .map(({ id, block }) => ({ who: id, by: Math.max(0, Number(Reflect.get(block, stat) ?? 0)) }))
    .sort((a, b) => b.by - a.by)[0];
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
    const ways = openWaysIn(play.state, journey);
    const isPlain = ways.length === 1 && !ways[0]?.needs?.coins && barredWaysIn(play.state, journey).length === 0;
    const only = isPlain ? ways[0] : sceneOf(journey)?.rest;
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
  for (const { id, life, block } of gift || scene.rest || scene.hurt ? partyOf(play.state) : []) {
    play.emit({
      type: "scene-gave",
      who: id,
      gift: gift ?? { coins: 0, potions: 0 },
      life: scene.rest ? block.life : Math.max(Math.min(1, life), life - (scene.hurt ?? 0)),
    });
  }
  // A last fight that was broken off has no winner, and the story has taken it for lost.
  const isLost = journey.lastWinner === "enemies" || journey.lastWinner === null;
  if (scene.ending) endJourney(play, (scene.victory ?? !isLost) ? "heroes" : "enemies");
}

/** A scene gives only once, so that a circle of scenes makes no coins. */
export function giftOf(journey: Journey): Purse | undefined {
  const { gift } = sceneOf(journey) ?? {};
  const { coins = 0, potions = 0 } = gift ?? {};
  return coins + potions > 0 && journey.isNewHere ? { coins, potions } : undefined;
}

export function endJourney(play: JourneyPlay, winner: Side | null): void {
  play.emit({ type: "journey-ended" });
  if (play.state.phase !== "over") play.emit({ type: "closed", winner });
}
