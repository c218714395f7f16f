import { total } from "../../../engine/dice/dice.ts";
import { tellLifting, tellRenaming } from "../../../engine/game/rulings.ts";
import {
  act,
  detail,
  diceOf,
  type Line,
  opening,
  outcome,
  tellLanding,
  tellLifeChange,
  tellMark,
} from "../../../engine/game/story.ts";
import { namesOf } from "../../../engine/names.ts";
import { allOf, say } from "../../../engine/phrase.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import { placeName } from "../../../geometry/place.ts";
import { avoids, hits, LEAST_TO_HIT } from "../combat/attack.ts";
import { deckOf, stockOf } from "../model/decks.ts";
import type { CharacterEvent } from "../model/events.ts";
import { byId, type Character, teamNamed, type Warband } from "../model/state.ts";
import { describeCard } from "./descriptions.ts";
import { seesHand } from "./secrets.ts";

type Of<Type extends CharacterEvent["type"]> = Extract<CharacterEvent, { type: Type }>;

/** Tells what a character does, or what happens to them. */
export function tellOfCharacter(state: Warband, subject: Character, event: CharacterEvent, viewer: Viewer): Line[] {
  const { name } = subject;
  switch (event.type) {
    case "departed":
      // Their entering anew tells it.
      if (event.why === "rearranged") return [];
      // A concession has been told already, for the whole team.
      return teamNamed(state, subject.team).status === "conceded" ? [] : [say(`departed-${event.why}`, { name })];
    case "lifted":
      return [tellLifting(name, event)];
    case "renamed":
      return tellRenaming(name, event);
    case "stand-in-set":
      return [];
    case "withdrawn":
      return event.owner ? [say("warband-taken-over", { name, user: { user: event.owner } })] : [];
    case "turn-ended":
      return tellTurnEnd(subject, event);
    case "moved": {
      const args = { name, from: placeName(subject.at), to: placeName(event.to) };
      if (event.swapped === null) return [say(`warband-moved-by-${event.by}`, args)];
      return [say(`warband-swapped-by-${event.by}`, { ...args, other: byId(state, event.swapped).name })];
    }
    case "attacked":
      return tellBlow(name, byId(state, event.target).name, event);
    case "defended": {
      const { roll, defence } = event;
      const told = detail(say("dice-against-defence", { dice: total(roll), defence }), name);
      const avoided = avoids(roll, defence) ? [outcome(name, say("outcome-avoided"))] : [];
      return [{ ...told, dice: [diceOf(name, roll)] }, ...avoided];
    }
    case "life-changed": {
      const [before, after] = [subject.life, event.life];
      return tellLifeChange(name, event.by, { amount: Math.abs(after - before), before, after });
    }
    case "unharmed":
      return [outcome(name, say("outcome-unharmed"))];
    case "died":
      return [outcome(name, say("outcome-died"))];
    case "revived":
      return [say("warband-revived", { name, place: placeName(event.at) })];
    case "mana-changed":
      if (event.by === "gm") return [say("value-set", { name, field: say("field-mana"), value: event.mana })];
      return [detail(say("mana-left", { mana: event.mana }))];
    case "amount-rolled":
    case "shrugged-off":
      return [tellLanding(name, event)];
    case "marked":
      return [tellMark(name, event.mark)];
    case "cast": {
      const { name: spell, incantation: turns } = event.spell;
      const target = byId(state, event.target).name;
      if (turns > 0) return [say("warband-incantation-began", { name, spell, turns, target })];
      if (event.target === event.who) return [act(name, say("act-cast", { spell }))];
      return [opening(target, say("opening-cast", { name, spell, target }))];
    }
    case "incantation-ended":
      return [say(`warband-incantation-${event.how}`, { name, spell: subject.incantation?.spell.name ?? "" })];
    case "power-used": {
      const [power, target] = [event.power, byId(state, event.target).name];
      if (event.target === event.who) return [act(name, say("act-power", { power }))];
      return [opening(target, say("opening-power", { name, power, target }))];
    }
    case "drew":
      return tellDraw(state, subject, event, viewer);
    case "card-played": {
      const text = describeCard(stockOf(state, event.card).card);
      return [say("warband-card-played", { name, card: event.card, text })];
    }
    case "equipped": {
      const replaced = namesOf(subject.gear.filter((_, position) => event.replaced.includes(position)));
      return replaced.length > 0 ? [say("warband-replaced", { name, things: allOf(replaced) })] : [];
    }
    case "recruited": {
      const { gold } = teamNamed(state, subject.team);
      const [recruit, place] = [byId(state, event.recruit).name, placeName(event.at)];
      return [say("warband-recruited", { name, recruit, place, before: gold, after: gold - event.cost })];
    }
  }
}

function tellTurnEnd({ name, incantation }: Character, { by }: Of<"turn-ended">): Line[] {
  if (by === "incanting" && incantation) {
    return [
      say("warband-incantation-continues", { name, spell: incantation.spell.name, turns: incantation.turns - 1 }),
    ];
  }
  if (by === "stun") return [say("loses-turn", { name })];
  return by === "passing" ? [say("passed", { name })] : [];
}

function tellBlow(name: string, target: string, { weapon, toHit }: Of<"attacked">): Line[] {
  if (weapon === null) return [opening(target, say("opening-attack", { name, target }))];
  const args = { name, target, weapon };
  const blow = opening(target, say(toHit && !hits(toHit) ? "opening-miss-with" : "opening-attack-with", args));
  if (!toHit) return [blow];
  return [
    { ...blow, dice: [diceOf(name, toHit)] },
    detail(say("dice-needing", { dice: total(toHit), least: LEAST_TO_HIT })),
  ];
}

/** W11: the channel learns that a card was drawn, and only the team which. */
function tellDraw(state: Warband, { name, team }: Character, { card, cost }: Of<"drew">, viewer: Viewer): Line[] {
  const { gold } = teamNamed(state, team);
  const told = say("warband-drew", { name, deck: deckOf(state, card).name, before: gold, after: gold - cost });
  if (!seesHand(state, teamNamed(state, team), viewer)) return [told];
  return [told, say("warband-drew-card", { card, text: describeCard(stockOf(state, card).card) })];
}
