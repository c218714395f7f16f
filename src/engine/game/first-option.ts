import type { Action } from "./orders.ts";
import type { Option } from "./rule-set.ts";

export function isSameAction(one: Action, other: Action): boolean {
  return one.verb === other.verb && hasFieldsOf(one, other) && hasFieldsOf(other, one);
}

function hasFieldsOf(model: Action, action: Action): boolean {
  for (const field in model) if (Reflect.get(model, field) !== Reflect.get(action, field)) return false;
  return true;
}

/** Marks the option that stands for an action as the first. */
export function withFirst(options: readonly Option[], action: Action): Option[] {
  const first = options.find((option) => isSameAction(option.action, action));
  return options.map((option) => (option === first ? { ...option, first: true, unlisted: false } : option));
}
