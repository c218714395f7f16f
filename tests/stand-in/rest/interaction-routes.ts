import { checkCallback } from "../checks/callback.ts";
import { refuse } from "../errors.ts";
import type { Callback } from "../payloads.ts";
import type { Interaction } from "../world/interaction.ts";
import { type Call, draftOf, route } from "./route.ts";

const WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}";
const MESSAGE = `${WEBHOOK}/messages/{message_id}`;

export const interactionRoutes = [
  route("POST", "/interactions/{interaction_id}/{interaction_token}/callback", answer),
  route("POST", WEBHOOK, (call) => webhookOf(call).followUp(draftOf(call))),
  route("GET", MESSAGE, (call) => webhookOf(call).find(messageIdOf(call))),
  route("PATCH", MESSAGE, (call) => webhookOf(call).edit(messageIdOf(call), draftOf(call))),
  route("DELETE", MESSAGE, (call) => webhookOf(call).delete(messageIdOf(call))),
];

export function interactionOf({ world, params }: Call): Interaction | undefined {
  return world.interactions.get(params.interaction_token ?? params.webhook_token ?? "");
}

function answer(call: Call) {
  const interaction = interactionOf(call);
  if (!interaction || interaction.id !== call.params.interaction_id) refuse(10062);
  const callback = call.body as Callback;
  if (call.world.checks) checkCallback(callback, interaction.occasion);
  const message = interaction.answer(callback, call.files);
  if (call.query.get("with_response") !== "true") return undefined;
  return {
    interaction: {
      id: interaction.id,
      type: interaction.occasion.type,
      response_message_id: message?.id,
      response_message_loading: message?.loading,
      response_message_ephemeral: message?.ephemeral,
    },
    resource: { type: callback.type, message },
  };
}

function webhookOf(call: Call): Interaction {
  if (call.params.webhook_id !== call.world.bot.id) refuse(10015);
  return interactionOf(call) ?? refuse(10015);
}

const messageIdOf = ({ params }: Call) => params.message_id ?? "";
