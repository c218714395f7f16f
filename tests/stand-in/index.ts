import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { GatewayCloseCodes } from "discord.js";
import { WebSocketServer } from "ws";
import { CUT_OFF } from "./gateway/gateway.ts";
import type { Command } from "./payloads.ts";
import { Fault, type FaultOptions, matcher, type RequestPattern } from "./rest/faults.ts";
import type { Request } from "./rest/request.ts";
import { Rest } from "./rest/rest.ts";
import type { Exchange } from "./user/exchange.ts";
import type { Member, MemberOptions } from "./user/member.ts";
import { type Truthy, until } from "./waiting.ts";
import type { Channel } from "./world/channel.ts";
import type { Guild, GuildOptions } from "./world/guild.ts";
import { type Options, World } from "./world/world.ts";

export type { Choice, Command } from "./payloads.ts";
export type { Exchange, Modal } from "./user/exchange.ts";
export { screenOf } from "./user/screen.ts";
export type { Message } from "./world/message.ts";
export type { Channel, Guild, Member, Options, Request };

interface Outage {
  readonly kind: "reset" | "503";
  /** How many connections it has turned away. */
  hits: number;
  end(): void;
}

const HOST = "127.0.0.1";
const PATIENCE = 30_000;

/** Discord's REST API and gateway on loopback, with the users who talk to the bot through them. */
export class StandIn {
  readonly #server: Server;
  readonly #sockets: WebSocketServer;
  readonly #world: World;
  readonly #rest: Rest;
  #outage: Outage | undefined;

  static async start(options: Options = {}): Promise<StandIn> {
    // An idle connection stays open, because closing one races with the bot's next request on it.
    const server = createServer({ keepAliveTimeout: 0 }).listen(0, HOST);
    await once(server, "listening");
    return new StandIn(server, options);
  }

  private constructor(server: Server, options: Options) {
    this.#world = new World(`http://${HOST}:${(server.address() as AddressInfo).port}`, options);
    this.#world.guild();
    this.#rest = new Rest(this.#world);
    this.#server = server.on("request", (incoming, response) => this.#rest.serve(incoming, response));
    this.#sockets = new WebSocketServer({ noServer: true });
    server.on("upgrade", (request, socket, head) => {
      const outage = this.#outage;
      if (!outage) return this.#sockets.handleUpgrade(request, socket, head, (ws) => this.#world.gateway.accept(ws));
      outage.hits++;
      socket.on("error", () => {}).end(outage.kind === "503" ? "HTTP/1.1 503 Service Unavailable\r\n\r\n" : "");
    });
  }

  /** The value for `DISCORD_API_URL`. */
  get url(): string {
    return `${this.#world.origin}/api`;
  }

  get token(): string {
    return this.#world.token;
  }

  /** The id of the bot's user, and of its application. */
  get botId(): string {
    return this.#world.bot.id;
  }

  /** The global commands, as last registered. */
  get commands(): Command[] {
    return this.#world.commandList().commands;
  }

  /** Each rule of Discord's that the bot has broken. What a test brought upon it is not counted. */
  get violations(): string[] {
    return this.#rest.violations;
  }

  get requests(): Request[] {
    return this.#rest.requests;
  }

  /** Every interaction so far, oldest first, answered or not. */
  get interactions(): (Exchange & { readonly token: string })[] {
    return [...this.#world.interactions.values()];
  }

  /** The intents that the bot asked for at its latest login. */
  get intents(): number | undefined {
    return this.#world.gateway.intents;
  }

  get counts(): { logins: number; resumes: number; rateLimited: number } {
    const { logins, resumes } = this.#world.gateway;
    return { logins, resumes, rateLimited: this.#rest.rateLimits.exceeded };
  }

  requestsTo(pattern: RequestPattern): Request[] {
    return this.requests.filter(matcher(pattern));
  }

  /** The guild of that name, made if need be. With no name it is the one that exists from the start. */
  guild(name?: string, options?: GuildOptions): Guild {
    return this.#world.guild(name, options);
  }

  channel(name?: string, { guild = this.guild(), id }: { guild?: Guild; id?: string } = {}): Channel {
    return guild.channel(name, { id });
  }

  member(name: string, { guild, ...options }: MemberOptions & { guild?: Guild } = {}): Member {
    return (guild ?? options.channel?.guild ?? this.guild()).member(name, options);
  }

  /** Resolves once a running bot has its guilds on all of its shards, or on the given ones. */
  async whenReady({ shards, timeout = PATIENCE }: { shards?: number[]; timeout?: number } = {}): Promise<void> {
    await until(() => this.#world.gateway.isReady(shards), timeout, "the bot to log in");
  }

  /** Resolves once the bot has made no request for so long, counting from now. */
  async settled(ms = 150): Promise<void> {
    const start = performance.now();
    const quietFor = () => performance.now() - Math.max(start, this.#rest.lastActivity);
    await until(() => this.#rest.underWay === 0 && quietFor() >= ms, ms + PATIENCE, "the bot to fall quiet");
  }

  until<T>(predicate: () => T | Promise<T>, timeout = PATIENCE): Promise<Truthy<T>> {
    return until(predicate, timeout);
  }

  fail(pattern: RequestPattern, options: FaultOptions = {}): Fault {
    const fault = new Fault(pattern, options);
    this.#rest.faults.push(fault);
    return fault;
  }

  /** Closes every shard's connection. 1006 cuts it without a word; after 4007 or 4009 there is no resuming. */
  dropGateway(code: number = GatewayCloseCodes.UnknownError): void {
    for (const interaction of this.#world.interactions.values()) interaction.excuseIfUnanswered();
    this.#world.gateway.drop(code);
  }

  /** Cuts every shard off, and turns new connections away until the outage is ended. */
  beginGatewayOutage(kind: Outage["kind"]): Outage {
    const end = () => {
      this.#outage = undefined;
    };
    this.#outage = { kind, hits: 0, end };
    this.dropGateway(CUT_OFF);
    return this.#outage;
  }

  /** Tells every shard that it has to log in again. */
  invalidateSessions(): void {
    this.#world.gateway.invalidateSessions();
  }

  /** Sets how many of the day's logins are left, and in how many milliseconds the day ends. */
  leaveLogins(remaining: number, resetMs: number): void {
    Object.assign(this.#world.gateway.loginLimit, { remaining, reset_after: resetMs });
  }

  switchOnActivities(): void {
    this.#world.commandList().addEntryPoint();
  }

  /** Forgets its requests, faults and violations, and leaves its guilds unused, so that each name means a new one. */
  startAfresh(): void {
    for (const list of [this.requests, this.violations, this.#rest.faults]) list.length = 0;
    this.#world.guilds.clear();
  }

  /** Ages every interaction so far past its 15 minutes. */
  expireTokens(): void {
    for (const interaction of this.#world.interactions.values()) interaction.expire();
  }

  async close(): Promise<void> {
    for (const interaction of this.#world.interactions.values()) interaction.abandon("The stand-in was closed.");
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }
}
