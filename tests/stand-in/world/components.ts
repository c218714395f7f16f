import { ComponentType } from "discord.js";
import type { Component } from "../payloads.ts";

/** Something to tap: a button, or one entry of a menu. */
export interface Control {
  label: string;
  customId: string;
  disabled: boolean;
  value?: string;
  description?: string;
}

export function flatten(components: readonly Component[]): Component[] {
  return components.flatMap((parent) => {
    const children = [...(parent.components ?? []), parent.component, parent.accessory];
    return [parent, ...flatten(children.filter((child) => child !== undefined))];
  });
}

export function controlsOf(components: readonly Component[]): Control[] {
  return flatten(components).flatMap(({ type, custom_id: customId, disabled = false, label, emoji, options = [] }) => {
    if (customId === undefined) return [];
    if (type === ComponentType.Button) return [{ label: label ?? emoji?.name ?? "", customId, disabled }];
    return options.map(({ label, value, description }) => ({ label, customId, disabled, value, description }));
  });
}

export const textBlocksOf = (components: readonly Component[]) =>
  flatten(components).flatMap(({ content }) => content ?? []);
