import { ComponentType } from "discord.js";
import { type Control, flatten } from "../world/components.ts";
import type { Message } from "../world/message.ts";
import { Resolver } from "./resolver.ts";

/** The control with this label in the latest message that has one. */
export function findControl(messages: Message[], label: string | RegExp): { message: Message; control: Control } {
  const matches = (text: string) => (typeof label === "string" ? text === label : text.search(label) >= 0);
  for (const message of messages.toReversed()) {
    const found = message.controls.filter((control) => matches(control.label));
    const control = found.find(({ disabled }) => !disabled);
    if (control) return { message, control };
    if (found.length > 0) throw new Error(`"${label}" is disabled.`);
  }
  const labels = new Set(messages.flatMap((message) => message.labels));
  throw new Error(`There is no "${label}" to tap. There are: ${[...labels].join(" | ") || "none"}.`);
}

export const componentOf = (message: Message, customId: string) =>
  flatten(message.components).find((component) => component.custom_id === customId);

/** The `data` of the interaction that a tap causes. The message need not have such a component. */
export function tapData(message: Message, customId: string, values?: string[]): object {
  const type = componentOf(message, customId)?.type ?? (values ? ComponentType.StringSelect : ComponentType.Button);
  const resolver = new Resolver(message.channel.guild);
  const chosen = values?.map((value) => {
    if (type === ComponentType.UserSelect) return resolver.user(value);
    if (type === ComponentType.RoleSelect) return resolver.role(value);
    if (type === ComponentType.MentionableSelect) return resolver.mentionable(value);
    if (type === ComponentType.ChannelSelect) return resolver.channel(value);
    return value;
  });
  return { custom_id: customId, component_type: type, values: chosen, resolved: resolver.resolved };
}
