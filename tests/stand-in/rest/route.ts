import type { Draft, MessageBody } from "../payloads.ts";
import type { World } from "../world/world.ts";
import type { Request } from "./request.ts";

export interface Call extends Request {
  world: World;
  params: Record<string, string>;
}

export interface Route {
  method: string;
  /** As the OpenAPI schema spells it. */
  template: string;
  pattern: RegExp;
  /** Returns the answer: bytes, something to send as JSON, or nothing for a 204. */
  handle(call: Call): unknown;
}

export function route(method: string, template: string, handle: Route["handle"]): Route {
  return { method, template, pattern: new RegExp(`^${template.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`), handle };
}

export const draftOf = ({ body, files }: Call): Draft => ({ body: (body ?? {}) as MessageBody, files });
