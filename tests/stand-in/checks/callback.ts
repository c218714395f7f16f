import { InteractionType, MessageFlags, InteractionResponseType as Response } from "discord.js";
import { z } from "zod";
import { invalidBody } from "../errors.ts";
import type { Callback } from "../payloads.ts";
import type { Occasion } from "../world/interaction.ts";
import { choicesOf } from "./commands.ts";
import { checkCustomIds, modalComponent } from "./components.ts";
import { checkShape, text } from "./shape.ts";

const response = (types: Response[], data: z.ZodType) => z.strictObject({ type: z.literal(types), data });

const callbackShape = z.discriminatedUnion("type", [
  // A message is checked when it is written, as on every other route.
  response([Response.ChannelMessageWithSource, Response.UpdateMessage], z.looseObject({}).optional()),
  response(
    [Response.DeferredChannelMessageWithSource, Response.DeferredMessageUpdate],
    z.strictObject({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() }).optional(),
  ),
  response(
    [Response.ApplicationCommandAutocompleteResult],
    z.strictObject({ choices: choicesOf(z.union([z.string().max(100), z.number()])) }),
  ),
  response(
    [Response.Modal],
    z.strictObject({ custom_id: text(100), title: text(45), components: z.array(modalComponent).min(1).max(5) }),
  ),
]);

export function checkCallback(callback: Callback, occasion: Occasion): void {
  checkShape(callbackShape, callback);
  if (!responsesTo(occasion).includes(callback.type)) {
    throw invalidBody(["type"], `${Response[callback.type]} does not answer this ${InteractionType[occasion.type]}`);
  }
  if (callback.type === Response.Modal) checkCustomIds(callback.data.components);
}

function responsesTo({ type, message }: Occasion): Response[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Response.ApplicationCommandAutocompleteResult];
  return [
    Response.ChannelMessageWithSource,
    Response.DeferredChannelMessageWithSource,
    ...(message ? [Response.UpdateMessage, Response.DeferredMessageUpdate] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Response.Modal]),
  ];
}
