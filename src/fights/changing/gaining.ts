// What heroes gain in the record of an open fight, so that its copy of them gains too, and an undo takes it back.

import type { Belonging } from "../../engine/game/adventure.ts";
import { belongingOf, type Talent } from "../../engine/game/growth.ts";
import type { Purse } from "../../engine/game/rulings.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { describeGift, type Gift } from "../../heroes/gifts.ts";
import { Change } from "../change.ts";
import type { FightContext } from "../fight.ts";
import type { Outcome } from "../outcomes.ts";
import { type SavedHero, savedPartyOf } from "../party/party.ts";
import { outfit } from "../party/takings.ts";
import { commit } from "./commit.ts";

export function learnInFight(context: FightContext, { name }: SavedHero, talent: Talent): Outcome {
  const { fight } = context;
  if (fight.standing.phase === "fight" || fight.awaitsFitting) throw new UserError(say("learn-after-fight", { name }));
  const change = new Change(context, fight);
  change.story.push(say("talent-learnt", { name, talent: talent.name }));
  return commit(change.order({ verb: "gain", who: name, belonging: belongingOf(talent) }, fight.library), "order");
}

/** `/gm give` of experience, or of things that last. */
export function grantInFight(context: FightContext, who: string, { purse, experience, things }: Gift): Outcome {
  const { fight } = context;
  const change = new Change(context, fight);
  change.story.push(say("gift-granted", { name: who, things: describeGift({ experience, things }) }));
  for (const belonging of things) change.order({ verb: "gain", who, belonging }, fight.library);
  if (experience) change.order({ verb: "gain", who, experience });
  if (purse?.coins || purse?.potions) change.order({ verb: "give", who, ...purse });
  return commit(change, "order");
}

/** `/give`. */
export function handInFight(
  context: FightContext,
  who: string,
  to: string,
  purse: Purse,
  belonging: Belonging | undefined,
): Outcome {
  const { fight } = context;
  const change = new Change(context, fight);
  for (const { name, hero } of savedPartyOf(fight)) {
    if (name === who) change.mustPay = [hero.id];
    // An adventure must know of what they have won or spent elsewhere.
    if (name === who || name === to) outfit(change, name, hero);
  }
  change.story.push(tellHanding(who, to, purse, belonging));
  return commit(change.order({ verb: "hand", who, to, purse, belonging }, fight.library), "order");
}

export function tellHanding(name: string, other: string, purse: Purse, thing: Belonging | undefined): Phrase {
  return say("handed", { name, other, things: describeGift({ purse, things: thing ? [thing] : [] }) });
}
