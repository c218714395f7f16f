import { sha256 } from "../engine/seed.ts";
import type { Stamp } from "../fights/outcomes.ts";

export const KINDS = [
  "act",
  "page",
  "mine",
  "actors",
  "actor",
  "map",
  "loot",
  "join",
  "joins",
  "bring",
  "spawn",
  "spawns",
  "start",
  "auto",
  "game",
  "encounter",
  "more",
  "run",
  "sure",
  "tool",
  "scene",
  "adventure",
  "proxy",
  "next",
  "agree",
  "decline",
] as const;

/** All that a tap needs is in its id, so buttons outlive a restart. It holds no name, and so no secret. */
export interface ControlId extends Stamp {
  readonly kind: (typeof KINDS)[number];
  readonly detail: string;
}

export function controlId(kind: ControlId["kind"], { fight, moment }: Stamp, detail: string | number = ""): string {
  return `${kind}:${fight}:${moment}:${detail}`;
}

export function readControlId(id: string): ControlId | undefined {
  const [, name, fight, moment, detail = ""] = /^(\w+):(\d{1,15}):(\d{1,15}):(\w*)$/.exec(id) ?? [];
  const kind = KINDS.find((each) => each === name);
  return kind && { kind, fight: Number(fight), moment: Number(moment), detail };
}

const DIGEST_LENGTH = 12;

/** Stands for a choice whose own description might not fit in an id. */
export function digest(choice: unknown): string {
  return sha256(JSON.stringify(choice)).slice(0, DIGEST_LENGTH);
}

/** Starts the detail of a control's id, to say whose choice it is. */
export function scopeOf(actor: string): string {
  return `${digest(actor)}_`;
}
