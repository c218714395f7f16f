import { total } from "../../../engine/dice/dice.ts";
import type { Trace } from "../../../engine/game/scene.ts";
import { act, detail, diceOf, inCrowd, type Line, opening, outcome, sumOf } from "../../../engine/game/story.ts";
import { type Arg, listOf, type Phrase, say } from "../../../engine/phrase.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import { placeName } from "../../../geometry/place.ts";
import { byId } from "../../skirmish/model/state.ts";
import { knowsPlace } from "../../skirmish/model/unseen.ts";
import { isSecret, narrateSkirmish, tellCast, tellRoutine } from "../../skirmish/view/narration.ts";
import { traceOf } from "../../skirmish/view/traces.ts";
import { lifeLost } from "../effects/damage.ts";
import { isInRange } from "../model/arena.ts";
import { FIELD_LABELS } from "../model/content.ts";
import type { Attacked, SealsEvent } from "../model/events.ts";
import { type Answers, answersOf, type Damage, type Fighter, type Seals, turnOf } from "../model/state.ts";

type Event<Type> = Extract<SealsEvent, { type: Type }>;

/** Clockwise, as a facing is counted. */
const COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"] as const;

export function narrate(state: Seals, event: SealsEvent, viewer: Viewer): Line[] {
  if (isSecret(state, event, viewer)) return [];
  const name = "who" in event ? byId(state, event.who).name : "";
  switch (event.type) {
    case "started":
      return [event.surprise ? say("seals-started-surprised") : say("started")];
    case "initiative":
      return tellInitiative(byId(state, event.who), event);
    case "round-began":
      return [say("round-began", { round: event.round })];
    case "turn-ended":
      if (event.by === "stun") return [say("loses-turn", { name })];
      if (event.by === "exhaustion") return turnOf(state).begun ? [] : [say("seals-turn-idle", { name })];
      return event.by === "passing"
        ? [tellRoutine(byId(state, event.who), "crowd-passed", say("passed", { name }))]
        : [];
    case "waited":
      return [say("seals-waited", { name })];
    case "actions-set":
      return [say("value-set", { name, field: say("field-actions"), value: event.actions })];
    case "potion-drunk":
      return [act(name, say("act-potion"))];
    case "summoned":
      return [say("seals-summoned", { name, monster: event.monster })];
    case "entered":
      if (!event.combatant.summoned) return narrateSkirmish(state, event, viewer);
      return [say("seals-monster-entered", { name: event.combatant.name, place: placeName(event.combatant.at) })];
    case "moved":
      return [tellMove(state, event, viewer)];
    case "turned": {
      const way = COMPASS[Math.round((event.facing + 360) / 45) % COMPASS.length] ?? "east";
      return [say("seals-turned", { name, way: say(`towards-${way}`) })];
    }
    case "attacked":
      return tellAttack(name, byId(state, event.target).name, event);
    case "damaged":
      return tellDamage(name, event.damage);
    case "reloaded": {
      const weapon = byId(state, event.who).weapons[event.slot]?.name ?? "";
      return [say("seals-reloaded", { name, weapon, owed: event.owed })];
    }
    case "blocked":
      return [outcome(name, say("outcome-blocked"))];
    case "opportunity-declined":
      // That the unseen could have struck would show roughly where they are.
      return knowsPlace(state, viewer, byId(state, event.who)) ? [say("seals-let-go", { name })] : [];
    case "answers-set": {
      const answers = answersOf(state, { ...byId(state, event.who), answers: event.answers });
      return [say("seals-answers-set", { name, answers: describeAnswers(answers) })];
    }
    case "concentrated":
      return [say("seals-concentrated", { name, concentration: event.concentration })];
    case "cast":
      return [tellCast(state, event, viewer), ...tellSurcharge(state, event, viewer)];
    case "resist-rolled": {
      const { roll, react, resist, resisted } = event;
      return [
        { ...outcome(name, say(resisted ? "outcome-resisted" : "outcome-not-resisted")), dice: [diceOf(name, roll)] },
        detail(say("dice-against", { dice: sumOf([total(roll), react]), against: resist }), name),
      ];
    }
    case "seal-kept":
      return [say("seals-kept", { name, spell: event.spell, cost: event.cost })];
    case "seal-ended":
      return [say(`seals-ended-${event.why}`, { name, spell: event.spell })];
    case "reappeared":
      return [say("reappeared", { name, place: placeName(byId(state, event.who).at) })];
    case "seal-cut-off": {
      const target = byId(state, event.target);
      // That a wall stands between them would hint at where the unseen are.
      const isPlain = [target, byId(state, event.who)].every((each) => knowsPlace(state, viewer, each));
      return isPlain ? [say("seals-cut-off", { name: target.name, spell: event.spell })] : [];
    }
    case "placed": {
      const endsMove = (event.by === "push" || event.by === "pull") && state.move?.who === event.who;
      return [...narrateSkirmish(state, event, viewer), ...(endsMove ? [say("seals-move-broken-off", { name })] : [])];
    }
    case "fell":
      return [outcome(name, say("outcome-out"))];
    case "order-changed":
    case "turn-began":
    case "move-began":
    case "move-ended":
    case "faced":
    case "fired":
    case "asked":
    case "question-closed":
    case "pass-noted":
    case "seal-raised":
    case "seal-bound":
    case "uncovered":
    case "unveiled":
      return [];
    default:
      return narrateSkirmish(state, event, viewer, FIELD_LABELS);
  }
}

function tellInitiative({ name, block }: Fighter, { by, roll, value }: Event<"initiative">): Line[] {
  const among = (sum: Arg, alone: Phrase) => [
    inCrowd("crowd-initiative", say("initiative-of", { name, roll: sum }), alone),
  ];
  if (roll) {
    const args = { die: total(roll), react: block.react, value };
    return among(sumOf([args.die, block.react]), say("seals-initiative", { name, ...args }));
  }
  if (by === "wildness")
    return among(
      sumOf([block.move, block.league]),
      say("seals-initiative-wild", { name, move: block.move, league: block.league, value }),
    );
  return [say("value-set", { name, field: say("field-initiative"), value })];
}

function tellMove(state: Seals, { who, to, actions }: Event<"moved">, viewer: Viewer): Line {
  const mover = byId(state, who);
  if (!knowsPlace(state, viewer, mover)) return say("moved-unseen", { name: mover.name });
  const args = { name: mover.name, from: placeName(mover.at), to: placeName(to) };
  return actions > 0
    ? say("seals-climbed", { ...args, actions })
    : tellRoutine(mover, "crowd-moved", say("moved", args));
}

/** Whether the hex of the unseen holds the element would hint at where they are. */
function tellSurcharge(state: Seals, { who, surcharge }: Event<"cast">, viewer: Viewer): Line[] {
  return surcharge > 0 && knowsPlace(state, viewer, byId(state, who))
    ? [detail(say("seals-surcharged", { surcharge }))]
    : [];
}

export function describeAnswers({ block, opportunity }: Answers): Phrase {
  return say("seals-answers", {
    block: typeof block === "number" ? say("seals-answer-from", { damage: block }) : say(`seals-answer-${block}`),
    opportunity: say(`seals-answer-${opportunity}`),
  });
}

/** Each die with the aim added, and the defence that one of them had to reach. */
function tellAttack(name: string, target: string, event: Attacked): Line[] {
  const { weapon, aim, defence, manner, roll } = event;
  const dice = roll.faces.map((die) => sumOf(aim > 0 ? [die, aim] : [die]));
  const blow = say(event.hit ? "opening-hit-with" : "opening-miss-with", { name, target, weapon });
  return [
    { ...opening(target, manner === "plain" ? blow : say(`opening-${manner}`, { blow })), dice: [diceOf(name, roll)] },
    detail(say("dice-against-defence", { dice: listOf(dice.length > 0 ? dice : [0]), defence })),
  ];
}

/** Damage, ambush and armour as separate terms. */
function tellDamage(name: string, damage: Damage): Line[] {
  const { base, ambush, armour, piercing } = damage;
  const terms = [
    ...(base > 0 || piercing === 0 ? [say("seals-term-damage", { amount: base })] : []),
    ...(ambush > 0 ? [say("seals-term-ambush", { amount: ambush })] : []),
    ...(armour > 0 && base + ambush > 0 ? [say("seals-term-armour", { amount: armour })] : []),
    ...(piercing > 0 ? [say("seals-term-piercing", { amount: piercing })] : []),
  ];
  return [
    ...(lifeLost(damage) === 0 ? [outcome(name, say("outcome-unharmed"))] : []),
    // A single term would only repeat the life that is lost.
    ...(terms.length > 1 ? [detail(say("plain", { text: listOf(terms) }), name)] : []),
  ];
}

export function trace(state: Seals, event: SealsEvent): Trace[] {
  switch (event.type) {
    case "moved": {
      const path = state.move?.path ?? [];
      return traceOf(state, event, isInRange, path.slice(0, path.indexOf(event.to) + 1));
    }
    case "attacked":
    case "cast":
    case "wind-up-struck":
    case "placed":
    case "life-changed":
      return traceOf(state, event, isInRange);
    default:
      return [];
  }
}
