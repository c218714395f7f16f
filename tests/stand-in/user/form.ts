import { ComponentType } from "discord.js";
import type { Component, ModalBody } from "../payloads.ts";
import { flatten } from "../world/components.ts";

/** Answers by a field's `custom_id` or its label. A field that is left out keeps what the bot put in it. */
export type Fields = Record<string, string | string[] | boolean>;

/** The `data` of the interaction that submitting a modal causes. */
export function filledForm(modal: ModalBody, fields: Fields): object {
  const names = flatten(modal.components).flatMap(({ custom_id, label }) => [custom_id, label]);
  const unknown = Object.keys(fields).find((name) => !names.includes(name));
  if (unknown) throw new Error(`The modal has no field "${unknown}". It has: ${names.filter(Boolean).join(", ")}.`);

  let count = 0;
  const fill = (part: Component, label = part.label): object => {
    const common = { type: part.type, id: ++count };
    if (part.components) return { ...common, components: part.components.map((child) => fill(child)) };
    if (part.component) return { ...common, component: fill(part.component, label) };
    if (part.custom_id === undefined) return common;
    const answer = fields[part.custom_id] ?? fields[label ?? ""];
    const input = { ...common, custom_id: part.custom_id };
    if (part.type === ComponentType.Checkbox) return { ...input, value: answer ?? part.default ?? false };
    if (part.type !== ComponentType.TextInput) return { ...input, values: [answer ?? []].flat() };
    return { ...input, value: typedInto(part, String(answer ?? part.value ?? "")) };
  };
  return { custom_id: modal.custom_id, components: modal.components.map((part) => fill(part)) };
}

function typedInto({ custom_id, required = true, min_length = 0, max_length = 4000 }: Component, text: string): string {
  const fits = text === "" ? !required : text.length >= min_length && text.length <= max_length;
  if (!fits) throw new Error(`Discord would not submit ${text.length} characters in "${custom_id}".`);
  return text;
}
