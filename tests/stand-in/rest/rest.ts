import type { IncomingMessage, ServerResponse } from "node:http";
import { checkAgainstOpenApi } from "../checks/openapi.ts";
import { ApiError } from "../errors.ts";
import type { World } from "../world/world.ts";
import { applicationRoutes } from "./application-routes.ts";
import { channelRoutes } from "./channel-routes.ts";
import { downloadRoutes } from "./download-routes.ts";
import type { Fault } from "./faults.ts";
import { interactionOf, interactionRoutes } from "./interaction-routes.ts";
import { RateLimits } from "./rate-limits.ts";
import { type Request, readBody, readHead } from "./request.ts";
import { sendError, sendResult } from "./response.ts";
import type { Call, Route } from "./route.ts";

/** These need the bot's token, and count toward its rate limits. */
const BOT_ROUTES = [...channelRoutes, ...applicationRoutes];
const ROUTES = [...interactionRoutes, ...BOT_ROUTES, ...downloadRoutes];

/** The way of every request: its token, rate limits, planned faults, the schema, and then its route. */
export class Rest {
  readonly requests: Request[] = [];
  readonly violations: string[] = [];
  readonly faults: Fault[] = [];
  readonly rateLimits = new RateLimits();
  lastActivity = 0;
  underWay = 0;

  constructor(private readonly world: World) {}

  async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = readHead(incoming);
    const route = ROUTES.find(({ method, pattern }) => method === request.method && pattern.test(request.path));
    const params = route?.pattern.exec(request.path)?.groups ?? {};
    const callOf = (): Call => ({ ...request, params, world: this.world });
    if (this.world.checks) this.requests.push(request);
    this.underWay++;
    try {
      Object.assign(request, await readBody(incoming));
      if (!route) throw new ApiError(0, { status: 404, breach: "the stand-in has no such route" });
      const call = callOf();
      if (BOT_ROUTES.includes(route)) this.#admit(call, incoming, response);
      sendResult(response, this.#handle(route, call));
    } catch (thrown) {
      // A bot that is killed in the middle of a request has done nothing wrong.
      if (!incoming.complete) return;
      const error = thrown instanceof ApiError ? thrown : new ApiError(0, { breach: `the stand-in failed: ${thrown}` });
      request.code = error.code;
      this.#record(error, callOf());
      sendError(response, error);
    } finally {
      if (response.headersSent) request.status = response.statusCode;
      this.underWay--;
      this.lastActivity = performance.now();
    }
  }

  #admit(call: Call, { headers }: IncomingMessage, response: ServerResponse): void {
    if (headers.authorization !== `Bot ${this.world.token}`) throw new ApiError(0, { status: 401 });
    if (this.world.options.rateLimits) this.rateLimits.admit(call, response);
  }

  #handle(route: Route, call: Call): unknown {
    const fault = this.faults.find((candidate) => candidate.strikes(call));
    if (!fault) return this.#carryOut(route, call);
    interactionOf(call)?.excuse();
    if (fault.options.applied) this.#carryOut(route, call);
    throw fault.error;
  }

  #carryOut(route: Route, call: Call): unknown {
    if (this.world.checks && call.body !== undefined) checkAgainstOpenApi(route.method, route.template, call.body);
    return route.handle(call);
  }

  #record({ code, message, particulars: { breach } }: ApiError, call: Call): void {
    const account = `${call.method} ${call.path}: ${code} ${breach ?? message}`;
    if (breach) this.violations.push(account);
    const interaction = interactionOf(call);
    if (interaction) interaction.lastError = account;
  }
}
