import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from "discord.js";
import type { WebSocket } from "ws";
import type { World } from "../world/world.ts";
import { Session } from "./session.ts";

interface Identify {
  token: string;
  intents: number;
  shard?: [id: number, count: number];
}

interface Resume {
  token: string;
  session_id: string;
  seq: number;
}

type Frame = { op: Op.Identify; d: Identify } | { op: Op.Resume; d: Resume } | { op: Op.Heartbeat };

const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const ENDS_SESSION: number[] = [1000, 1001, Close.InvalidSeq, Close.SessionTimedOut];
export const CUT_OFF = 1006;

export class Gateway {
  logins = 0;
  resumes = 0;
  intents?: number;
  readonly loginLimit = { total: 1000, remaining: 1000, reset_after: 86_400_000 };
  readonly #sessions = new Set<Session>();

  constructor(private readonly world: World) {}

  get url(): string {
    return this.world.origin.replace("http", "ws");
  }

  accept(socket: WebSocket): void {
    socket.on("message", (data) => {
      try {
        this.#receive(socket, JSON.parse(String(data)));
      } catch {
        socket.close(Close.DecodeError);
      }
    });
    socket.on("close", (code) => this.#closed(socket, code));
    // A killed bot resets its connection, and "close" follows.
    socket.on("error", () => {});
    send(socket, Op.Hello, { heartbeat_interval: 41_250 });
  }

  /** Says whether a bot was connected to hear it. */
  dispatch(guildId: string, event: string, data: object): boolean {
    const sessions = [...this.#sessions].filter((session) => session.serves(guildId));
    for (const session of sessions) session.dispatch(event, data);
    return sessions.some((session) => session.connected);
  }

  /** Whether these shards are listening; by default, all that the latest login counted. */
  async isReady(shards?: number[]): Promise<boolean> {
    const sessions = [...this.#sessions];
    const answered = await Promise.all(sessions.map((session) => session.answersPing()));
    const listening = sessions.filter((_, index) => answered[index]);
    const wanted = shards ?? Array.from({ length: listening.at(-1)?.shardCount ?? 1 }, (_, shard) => shard);
    return wanted.every((shard) => listening.some((session) => session.shard === shard));
  }

  drop(code: number): void {
    for (const { socket } of this.#sessions) {
      if (code === CUT_OFF) socket.terminate();
      else socket.close(code);
      this.#closed(socket, code);
    }
  }

  invalidateSessions(): void {
    for (const { socket } of this.#sessions) send(socket, Op.InvalidSession, false);
    this.#sessions.clear();
  }

  #receive(socket: WebSocket, frame: Frame): void {
    if (frame.op === Op.Heartbeat) send(socket, Op.HeartbeatAck);
    else if (frame.op === Op.Identify) this.#identify(socket, frame.d);
    else if (frame.op === Op.Resume) this.#resume(socket, frame.d);
  }

  #identify(socket: WebSocket, identify: Identify): void {
    const objection = this.#objectionTo(identify);
    if (objection) {
      socket.close(objection);
      return;
    }
    const [shard, shardCount] = identify.shard ?? [0, 1];
    for (const old of this.#sessions) {
      if (!old.connected && old.shard === shard) this.#sessions.delete(old);
    }
    const session = new Session(socket, shard, shardCount);
    this.#sessions.add(session);
    this.logins++;
    this.loginLimit.remaining--;
    this.intents = identify.intents;

    const guilds = [...this.world.guilds.values()].filter(({ id }) => session.serves(id));
    session.dispatch("READY", {
      v: 10,
      user: this.world.bot,
      application: { id: this.world.bot.id, flags: 0 },
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: [shard, shardCount],
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
    });
    for (const guild of guilds) session.dispatch("GUILD_CREATE", guild);
  }

  #objectionTo({ token, intents, shard: [shard, shardCount] = [0, 1] }: Identify): Close | undefined {
    if (!this.#isOurs(token)) return Close.AuthenticationFailed;
    if (!(shard >= 0 && shard < shardCount)) return Close.InvalidShard;
    if (!Number.isInteger(intents)) return Close.InvalidIntents;
    if (intents & PRIVILEGED) return Close.DisallowedIntents;
    return undefined;
  }

  #resume(socket: WebSocket, { token, session_id, seq }: Resume): void {
    const session = [...this.#sessions].find(({ id }) => id === session_id);
    if (!this.#isOurs(token)) socket.close(Close.AuthenticationFailed);
    else if (session?.resume(socket, seq)) this.resumes++;
    else send(socket, Op.InvalidSession, false);
  }

  #closed(socket: WebSocket, code: number): void {
    for (const session of this.#sessions) {
      if (session.socket === socket && ENDS_SESSION.includes(code)) this.#sessions.delete(session);
    }
  }

  #isOurs(token: string): boolean {
    return token.replace(/^Bot /, "") === this.world.token;
  }
}

function send(socket: WebSocket, op: Op, d: unknown = null): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}
