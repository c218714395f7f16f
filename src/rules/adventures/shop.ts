import { labelOfField } from "../../engine/combatants/stat-block.ts";
import type { Content } from "../../engine/content.ts";
import { describeEffects, type WithEffects } from "../../engine/effects/effects.ts";
import { type Belonging, hasBelonging, type Purchase, weightOf } from "../../engine/game/adventure.ts";
import type { Order } from "../../engine/game/orders.ts";
import { byName, type Named } from "../../engine/names.ts";
import { listOf, type Phrase, say } from "../../engine/phrase.ts";
import { type Objection, Refusal, refuse } from "../../engine/refusal.ts";
import { type Combatant, named, partyOf, purseOf } from "../skirmish/model/state.ts";
import { canGain, gainFor, lossFor } from "./belongings.ts";
import type { Adventure, Ware } from "./format.ts";
import { type Game, type Journey, type JourneyPlay, sceneOf, type Travelling } from "./journey.ts";
import { isClassNews } from "./needs.ts";

/** `/adventure buy`. */
export function buy(
  play: JourneyPlay,
  game: Game,
  journey: Journey,
  { who, item }: Order<"buy">,
  library: Content,
): Objection {
  const wares = sceneOf(journey)?.shop?.wares;
  if (!wares) return refuse("adventure-no-shop");
  const ware = play.find(item, wares, "item");
  if (ware instanceof Refusal) return ware;
  const hero = named(play.state, who);
  const objection = checkPurchase(game, journey, hero, ware);
  if (objection) return objection;
  // The adventure has its own copy of what it sells, but not of the weapons that the hero came with.
  const weapons = [...(journey.content.weapons ?? []), ...(library.weapons ?? [])];
  const content = { ...journey.content, weapons };
  const gain = ware.potions ? undefined : gainFor(game.travel, hero, belongingFor(hero, ware), content);
  if (gain instanceof Refusal) return gain;
  play.emit({ type: "bought", who: hero.id, ware });
  if (gain) play.emit({ ...gain, isOwed: true });
  return undefined;
}

/** Armour is kept as the step up from what they wore, which an undo can take back. */
function belongingFor({ block }: Combatant, { name, gear, spell, weapon, armour }: Ware): Belonging {
  if (armour) return { name, gear: { armour: weightOf(armour) - weightOf(Reflect.get(block, "armour")) } };
  return { name, gear, spell, ...(weapon && { weapon }) };
}

function spellOf({ content }: Journey, { spell }: Ware): (Named & Partial<WithEffects>) | undefined {
  return spell === undefined ? undefined : byName(spell, content.spells ?? []);
}

function checkPurchase({ travel }: Game, journey: Journey, hero: Combatant, ware: Ware): Objection {
  const args = { name: hero.name, item: ware.name };
  const belonging = belongingFor(hero, ware);
  if (!ware.potions && hasBelonging(hero.block, belonging)) return refuse("shop-has-already", args);
  const isOfUse = ware.potions
    ? travel.isSound({ ...hero.block, potions: hero.potions + ware.potions })
    : (belonging.gear?.armour ?? 1) > 0 && canGain(travel, hero.block, belonging, journey.content);
  if (!isOfUse) return refuse("shop-no-use", args);
  return purseOf(hero) < ware.price
    ? refuse("shop-too-dear", { ...args, price: ware.price, coins: purseOf(hero) })
    : undefined;
}

export function purchasesIn(state: Travelling, game: Game, journey: Journey): Purchase[] {
  const wares = sceneOf(journey)?.shop?.wares ?? [];
  return partyOf(state).flatMap((hero) =>
    wares
      .filter((ware) => !checkPurchase(game, journey, hero, ware))
      .map((ware) => ({
        name: ware.name,
        icon: ware.icon,
        price: ware.price,
        hero: hero.name,

        note: describeWare(game, journey, ware),
      })),
  );
}

type WeaponStats = Readonly<Record<"damage" | "range", number>>;

export function describeWare({ rules }: Game, journey: Journey, ware: Ware): Phrase {
  const spell = spellOf(journey, ware);
  if (spell) return say("ware-spell", { spell: spell.name, effects: describeEffects(spell.effects ?? []) });
  if (ware.potions) return say("ware-potions", { count: ware.potions });
  if (ware.armour) return say("stat-words", { field: labelOfField("armour"), words: say(`term-${ware.armour}`) });
  const weapon = byName(ware.weapon ?? "", (journey.content.weapons ?? []) as readonly (Named & WeaponStats)[]);
  if (weapon) return say("ware-weapon", { weapon: weapon.name, damage: weapon.damage, range: weapon.range });
  const terms = Object.entries(ware.gear ?? {}).map(([stat, by]) =>
    say("ware-gear", { stat: labelOfField(stat, rules.fieldLabels), by: by ?? 0 }),
  );
  return say("plain", { text: listOf(terms) });
}

/** A saved hero can gain and spend in other fights meanwhile. What needs a pack that is gone stays behind. */
export function outfit(
  play: JourneyPlay,
  { travel }: Game,
  { who, purse, won, lost, class: name }: Order<"outfit">,
  library: Content,
): Objection {
  const hero = named(play.state, who);
  const { journey } = play.state;
  if (journey && name && isClassNews(journey, hero, name)) play.emit({ type: "class-noted", who: hero.id, name });
  for (const belonging of lost) {
    const event = lossFor(travel, hero, belonging, library);
    if (!(event instanceof Refusal)) play.emit(event);
  }
  for (const belonging of won) {
    const event = gainFor(travel, hero, belonging, library);
    if (!(event instanceof Refusal)) play.emit(event);
  }
  if (purse.coins !== purseOf(hero) || purse.potions !== hero.potions)
    play.emit({ type: "outfitted", who: hero.id, purse });
  return undefined;
}

/** Armour is left out, since what it adds depends on who buys it. */
export function waresOf({ scenes }: Adventure): Belonging[] {
  const wares = scenes.flatMap(({ shop }) => shop?.wares ?? []);
  return wares.flatMap(({ name, potions, armour, gear, spell, weapon }) =>
    potions || armour ? [] : { name, gear, spell, ...(weapon && { weapon }) },
  );
}
