import type { FieldLabels } from "../../../engine/combatants/stat-block.ts";
import { isHarmful, type WithEffects } from "../../../engine/effects/effects.ts";
import { describePurse, tellGift, tellLifting, tellRenaming, tellRuling } from "../../../engine/game/rulings.ts";
import {
  act,
  inCrowd,
  type Line,
  opening,
  outcome,
  tellLanding,
  tellLifeChange,
  tellMark,
} from "../../../engine/game/story.ts";
import { byName, type Named, namesOf } from "../../../engine/names.ts";
import { type Phrase, say } from "../../../engine/phrase.ts";
import { type Health, healthOf, type Viewer } from "../../../engine/viewer.ts";
import { type Place, placeName } from "../../../geometry/place.ts";
import { spreads } from "../actions/targets.ts";
import { windUpOf } from "../actions/wind-ups.ts";
import { describeGoal } from "../ending/goals.ts";
import { isFeature } from "../ground/terrain.ts";
import type { SkirmishEvent } from "../model/events.ts";
import { describeKey, hasKeyAt, thingAt } from "../model/field.ts";
import { describeRefits } from "../model/refits.ts";
import { byId, type Combatant, partyOf, type Skirmish } from "../model/state.ts";
import { knowsOf, knowsPlace } from "../model/unseen.ts";

export function healthAs(viewer: Viewer, combatant: Combatant, life: number = combatant.life): Health {
  return healthOf(life, combatant.block.life, viewer.livesInWords && combatant.side === "enemies");
}

/** Whether an event is about somebody of whom the viewer must not hear. */
export function isSecret(state: Skirmish, event: { type: string; who?: number }, viewer: Viewer): boolean {
  return event.who !== undefined && event.type !== "revealed" && !knowsOf(viewer, byId(state, event.who));
}

/** Tells an event that `isSecret` has let through. A fall is left to the game, which has its own word for it. */
export function narrateSkirmish(
  state: Skirmish,
  event: Exclude<SkirmishEvent, { type: "fell" }>,
  viewer: Viewer,
  labels?: FieldLabels,
): Line[] {
  switch (event.type) {
    case "earned":
      return event.isGift ? [] : [say("earned", { xp: event.experience })];
    // Whoever gave the order tells of it, since the same thing can be learnt, given or brought from elsewhere.
    case "equipped":
    case "handed":
      return [];
    case "entered":
      return knowsOf(viewer, event.combatant) ? tellEntry(event.combatant) : [];
    case "arrived": {
      const { name, at } = event.combatant;
      return [inCrowd("crowd-arrived", name, say("enemy-arrived", { name, place: placeName(at) }))];
    }
    case "goal-set":
      return [describeGoal({ ...state, goal: event.goal }) ?? []].flat();
    case "goal-decided":
      return [event.isMet ? say("goal-met") : say("goal-lost")];
    case "returned":
      return [say("hero-returned", { name: event.combatant.name })];
    case "ruled": {
      const known = event.targets.map((id) => byId(state, id)).filter((target) => knowsOf(viewer, target));
      return known.length > 0 ? [tellRuling(namesOf(known), event.note)] : [];
    }
    case "door-opened":
      return [
        say(thingAt(state.field, event.at)?.kind === "locked-door" ? "door-unlocked" : "door-opened", {
          place: placeName(event.at),
        }),
      ];
    case "thing-revealed": {
      const kind = thingAt(state.field, event.at)?.kind;
      const key = kind === "trap" ? "trap-found" : kind === "secret-door" ? "secret-door-found" : "lock-opened";
      return [say(key, { place: placeName(event.at) })];
    }
    case "terrain-changed": {
      if (event.kind === "trap" && !viewer.isGm) return [];
      // To the players a secret door is a wall, and one that is put into a wall changes nothing.
      const isDisguised = event.kind === "secret-door" && !viewer.isGm;
      const count = event.places.filter((place) => !isDisguised || !state.field.walls.includes(place)).length;
      const shown = isDisguised ? "wall" : event.kind;
      const kind = isFeature(shown) ? say(`terrain-${shown}`) : shown;
      return count > 0 ? [say("terrain-changed", { kind, count })] : [];
    }
    case "difficulty-set":
      return [say("difficulty-set", { difficulty: say(`difficulty-${event.difficulty}`) })];
    case "start-asked":
      return [];
    case "fitted":
      return event.failed ? [say("fit-failed")] : tellFit(state, event, viewer, labels);
    case "refitted":
      return [];
    case "heroes-won":
      return [say("heroes-won", { coins: event.piles.reduce((sum, { coins }) => sum + coins, 0) })];
    case "closed":
      return [event.winner ? say(`closed-${event.winner}`) : say("closed-undecided")];
    default:
      return tellOf(state, byId(state, event.who), event, viewer);
  }
}

function tellEntry({ name, at, side, hidden, ally, due }: Combatant): Line[] {
  const args = { name, place: placeName(at) };
  if (side === "heroes") return [say(ally ? "ally-entered" : "hero-entered", args)];
  if (due?.door !== undefined) return [say("enemy-due-door", { name, place: placeName(due.door) })];
  if (due?.round !== undefined) return [say("enemy-due-round", { name, round: due.round })];
  return [hidden ? say("enemy-hides", args) : inCrowd("crowd-entered", name, say("enemy-entered", args))];
}

/** It tells all that the fitting changed, so the events that make those changes tell nothing. */
function tellFit(
  state: Skirmish,
  { level, chance, refits }: Extract<SkirmishEvent, { type: "fitted" }>,
  viewer: Viewer,
  labels: FieldLabels | undefined,
): Line[] {
  const difficulty = say(`difficulty-${state.difficulty ?? "normal"}`);
  return [
    say("fitted", { count: partyOf(state).length, difficulty, level: say(`level-${level}`) }),
    ...(chance === undefined ? [] : [say("aside", { text: say("fitted-chance", { wins: Math.round(chance * 10) }) })]),
    ...(refits ? describeRefits(refits, viewer, labels) : []),
  ];
}

function tellOf(
  state: Skirmish,
  subject: Combatant,
  event: Exclude<Extract<SkirmishEvent, { who: number }>, { type: "fell" | "refitted" | "equipped" }>,
  viewer: Viewer,
): Line[] {
  const { name } = subject;
  const located = knowsPlace(state, viewer, subject);
  switch (event.type) {
    case "departed":
      if (event.why === "routed") return [inCrowd("crowd-routed", name, say("departed-flees", { name }))];
      if (event.why === "gone") return [inCrowd("crowd-gone", name, say("departed-gone", { name }))];
      if (event.why === "spared") return [];
      return [say(`departed-${event.why}`, { name })];
    case "renamed":
      return tellRenaming(name, event);
    case "lifted":
      return [tellLifting(name, event)];
    case "given":
      return tellGift(name, event);
    case "chest-opened": {
      const things = describePurse(event);
      if (things.items.length > 0) return [say("chest-opened", { name, things })];
      return hasKeyAt(state.field, subject.at) ? [] : [say("chest-empty", { name })];
    }
    case "key-found":
      return [say("key-found", { name, key: describeKey(event.key) })];
    case "searched":
      return [say(event.isInVain ? "searched-in-vain" : "searched", { name })];
    case "scorched":
      return [act(name, say("act-scorched"))];
    case "trap-sprung":
      return [act(name, located ? say("act-trap-at", { place: placeName(subject.at) }) : say("act-trap"))];
    case "chest-stolen":
      return [
        say("chest-stolen", { name, place: placeName(event.escape) }),
        ...(hasKeyAt(state.field, subject.at) ? [say("key-left", { place: placeName(subject.at) })] : []),
      ];
    case "wind-up-struck":
      return [say("wind-up-struck", { name, spell: windUpOf(state, subject)?.spell ?? "" })];
    case "wind-up-broken":
      return [say("wind-up-broken", { name, spell: windUpOf(state, subject)?.spell ?? "" })];
    case "burst":
      return [say("champion-bursts", { name })];
    case "boss-changed": {
      const { name: phase = "", line } = subject.phases?.[subject.phase ?? 0] ?? {};
      return [line ? say("boss-says", { name, line }) : say("boss-changes", { name, phase })];
    }
    // The map shows an intent, and the cast has told of a wind-up.
    case "intended":
    case "wound-up":
    case "stand-in-set":
      return [];
    case "placed":
      return located ? [say(`placed-by-${event.by}`, { name, place: placeName(event.at) })] : [];
    case "revealed":
      return knowsPlace(state, viewer, { ...subject, hidden: false })
        ? [say("revealed", { name, place: placeName(subject.at) })]
        : [say("revealed-somewhere", { name })];
    case "life-changed": {
      const [before, after] = [healthAs(viewer, subject).life, healthAs(viewer, subject, event.life).life];
      return tellLifeChange(name, event.by, { amount: Math.abs(event.life - subject.life), before, after });
    }
    case "potions-set":
      return [say("value-set", { name, field: say("field-potions"), value: event.potions })];
    case "gold-set":
      return [say("share-set", { name, coins: event.gold })];
    case "marked":
      return [tellMark(name, event.mark)];
    case "amount-rolled":
    case "shrugged-off":
      return [tellLanding(name, event)];
    case "suffered":
      return [act(name, say(`act-suffer-${event.condition}`))];
    case "coins-given":
      return [outcome(name, say("outcome-coins", { coins: event.coins }))];
  }
}

/**
 * A spell that spreads is cast at a place, whoever stands there. The place that the unseen cast at would hint at
 * theirs. Help that is only centred on an opponent is not told as cast on them.
 */
export function tellCast(
  state: Skirmish<Combatant & { readonly spells: readonly (Named & WithEffects & { readonly windUp?: boolean })[] }>,
  { who, spell, target: id, at }: { who: number; spell: string; target: number | null; at: Place },
  viewer: Viewer,
): Line {
  const caster = byId(state, who);
  const aimedAt = id === null ? undefined : byId(state, id);
  const cast = byName(spell, caster.spells);
  if (cast?.windUp) return say("wound-up", { name: caster.name, spell, place: placeName(at) });
  const isForThem = cast && !spreads(cast) && (cast.effects.some(isHarmful) || aimedAt?.side === caster.side);
  const plain = act(caster.name, say("act-cast", { spell }));
  if (aimedAt === caster || (aimedAt && !knowsOf(viewer, aimedAt))) return plain;
  if (aimedAt && isForThem)
    return opening(aimedAt.name, say("opening-cast", { name: caster.name, spell, target: aimedAt.name }));
  const isLocated = [caster, aimedAt ?? caster].every((each) => knowsPlace(state, viewer, each));
  return isLocated ? act(caster.name, say("act-cast-at-place", { spell, place: placeName(at) })) : plain;
}

/** The GM's combatants are many, so their moves and passes are told together. The map shows who went where. */
export function tellRoutine({ name, owner }: Combatant, crowd: "crowd-moved" | "crowd-passed", phrase: Phrase): Line {
  return owner === null ? inCrowd(crowd, name, phrase) : phrase;
}
