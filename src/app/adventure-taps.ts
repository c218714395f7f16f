import type { Context } from "../commands/core/context.ts";
import { adventuresFor } from "../commands/core/games.ts";
import type { Result } from "../commands/core/reply.ts";
import { offerFor } from "../fights/offers.ts";
import type { ControlId } from "../views/control-id.ts";
import { controlId, NotOnOffer } from "../views/control-id.ts";
import { callToStart, sceneChoices } from "../views/story.ts";
import { invoke } from "./invoke.ts";
import { picked } from "./picks.ts";

/** A pick among the adventures, in a channel that may have had no fight yet. */
export function tapAdventure(context: Context, { detail }: ControlId): Result {
  const [wanted = "", difficulty, party] = detail.split("_");
  const { name } = picked(adventuresFor(context), wanted);
  return invoke(context, callToStart(name, { difficulty: difficulty || undefined, party: party || undefined }));
}

/** A way on, or a purchase. Either makes all older buttons stale, so no second tap counts. */
export function tapInScene(context: Context, control: ControlId): Result {
  const { fight, wording } = context;
  const offer = offerFor(fight, null);
  if (offer?.kind !== "story") throw new NotOnOffer();
  const id = controlId(control.kind, control, control.detail);
  const call = sceneChoices(offer, wording).find((choice) => choice.id === id)?.call;
  if (!call) throw new NotOnOffer();
  return invoke(context, call);
}
