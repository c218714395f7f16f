import type { Context } from "../../commands/core/context.ts";
import { adventuresFor } from "../../commands/core/games.ts";
import { ownHeroesFor } from "../../commands/core/own-heroes.ts";
import type { Reply, Result } from "../../commands/core/reply.ts";
import { allOf, say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { finishShopping } from "../../fights/changing/adventures.ts";
import { EXPEDITION_GAMES } from "../../fights/party/expeditions.ts";
import { lessonOf } from "../../fights/party/learning.ts";
import { type SavedHero, savedPartyOf } from "../../fights/party/party.ts";
import { offerFor } from "../../fights/viewing/offers.ts";
import { type ControlId, controlId, NO_STAMP, NotOnOffer } from "../../views/control-id.ts";
import { buttonsOf } from "../../views/message.ts";
import { lessonChoices } from "../../views/screens/lessons.ts";
import {
  callToStart,
  DONE_SHOPPING,
  expeditionChoice,
  leaveNowChoice,
  sceneChoices,
} from "../../views/screens/story.ts";
import { invoke } from "./invoke.ts";
import { picked } from "./picks.ts";

/** A pick among the adventures, in a channel that may have had no fight yet. */
export function tapAdventure(context: Context, { detail }: ControlId): Result {
  const [wanted = "", difficulty, party] = detail.split("_");
  const starting = { difficulty: difficulty || undefined, party: party || undefined };
  const game = EXPEDITION_GAMES.find(({ name }) => wanted === `expedition-${name}`);
  const call = game && expeditionChoice(game.name, starting, context.wording).call;
  return invoke(context, call ?? callToStart(picked(adventuresFor(context), wanted).name, starting));
}

/** A way on, or a purchase. Either makes all older buttons stale, so no second tap counts. */
export function tapInScene(context: Context, control: ControlId): Result {
  const { fight, wording } = context;
  const offer = offerFor(fight, null);
  if (offer?.kind !== "story") throw new NotOnOffer();
  const id = controlId(control.kind, control, control.detail);
  const call = sceneChoices(offer, wording).find((choice) => choice.id === id)?.call;
  if (!call) throw new NotOnOffer();
  return (control.detail === DONE_SHOPPING && waitForShoppers(context)) || invoke(context, call);
}

/** Answers in the place of leaving a shop, while others may still buy. A second tap brings a button that leaves anyway. */
function waitForShoppers(context: Context): Reply | undefined {
  const { shoppers, isRepeated } = finishShopping(context);
  if (shoppers.length === 0) return undefined;
  const names = allOf(shoppers);
  if (!isRepeated) return context.tellPrivately([say("shop-done", { names })]);
  const controls = buttonsOf([leaveNowChoice(context.fight.stamp, context.wording)]);
  return context.tellPrivately([say("shop-still-open", { names })], { controls });
}

/** A talent stays on offer, wherever its hero goes, until one is taken for that level. */
export function tapTalent(context: Context, { detail }: ControlId): Result {
  const { store, wording } = context;
  const isMeant = ({ hero }: SavedHero) => detail.startsWith(`${hero.id}_`);
  const learner = ownHeroesFor(context).find(isMeant);
  const another = learner || !context.fightIfAny ? undefined : savedPartyOf(context.fight).find(isMeant);
  if (another) throw new UserError(say("learn-not-yours", { name: another.name }));
  const lesson = learner && lessonOf(store, learner);
  const call =
    lesson && lessonChoices(lesson, wording).find(({ id }) => id === controlId("learn", NO_STAMP, detail))?.call;
  if (!call) throw new NotOnOffer();
  return invoke(context, call);
}
