import { ApiError } from "../errors.ts";
import type { Request } from "./request.ts";

/**
 * A string is an optional method and the end of a path, where `*`, `:name` or `{name}` stands for one segment:
 * "PATCH /messages/*", "/callback". A regular expression is tried on "METHOD /path".
 */
export type RequestPattern = string | RegExp | ((request: Request) => boolean);

export interface FaultOptions {
  /** By default the one that goes with `code`, or else 500. */
  status?: number;
  code?: number;
  /** How many requests it strikes: one by default. */
  times?: number;
  /** In seconds, for a 429. */
  retryAfter?: number;
  /** The request takes effect and only its answer is lost, which is how a retry comes to double a post. */
  applied?: boolean;
}

export class Fault {
  hits = 0;
  #left: number;
  readonly #matches: (request: Request) => boolean;

  constructor(
    pattern: RequestPattern,
    readonly options: FaultOptions,
  ) {
    this.#matches = matcher(pattern);
    this.#left = options.times ?? 1;
  }

  get error(): ApiError {
    const { code = 0, status, retryAfter } = this.options;
    return new ApiError(code, { status, retryAfter });
  }

  strikes(request: Request): boolean {
    if (this.#left <= 0 || !this.#matches(request)) return false;
    this.#left--;
    this.hits++;
    return true;
  }

  clear(): void {
    this.#left = 0;
  }
}

export function matcher(pattern: RequestPattern): (request: Request) => boolean {
  if (typeof pattern === "function") return pattern;
  const expression = typeof pattern === "string" ? expressionOf(pattern) : pattern;
  return ({ method, path }) => `${method} ${path}`.search(expression) >= 0;
}

function expressionOf(pattern: string): RegExp {
  const [, method = "", path = ""] = /^([A-Z]*)\s*(.*)$/.exec(pattern) ?? [];
  return new RegExp(`^${method}.*${path.replace(/\*|:\w+|\{\w+\}/g, "[^/]+")}$`);
}
