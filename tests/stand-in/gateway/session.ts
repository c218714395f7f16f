import { randomUUID } from "node:crypto";
import { GatewayOpcodes } from "discord.js";
import { WebSocket } from "ws";
import { shardOf } from "../world/ids.ts";

const EVENTS_KEPT_FOR_REPLAY = 1000;

/** One login of one shard. It outlives its socket, so that it can be resumed. */
export class Session {
  readonly id = randomUUID();
  #sequence = 0;
  readonly #frames: string[] = [];

  constructor(
    public socket: WebSocket,
    readonly shard: number,
    readonly shardCount: number,
  ) {}

  get connected(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  serves(guildId: string): boolean {
    return shardOf(guildId, this.shardCount) === this.shard;
  }

  dispatch(event: string, data: object): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++this.#sequence, d: data });
    this.#frames.push(frame);
    if (this.#frames.length > EVENTS_KEPT_FOR_REPLAY) this.#frames.shift();
    if (this.connected) this.socket.send(frame);
  }

  /** Replays what came after `sequence`, and says whether that was still possible. */
  resume(socket: WebSocket, sequence: number): boolean {
    const missed = this.#sequence - sequence;
    if (!(missed >= 0 && missed <= this.#frames.length)) return false;
    this.socket = socket;
    for (const frame of this.#frames.slice(this.#frames.length - missed)) socket.send(frame);
    this.dispatch("RESUMED", {});
    return true;
  }

  /** A pong proves that the bot has read all that was sent, and that it is not a killed one whose socket lingers. */
  answersPing(): Promise<boolean> {
    if (!this.connected) return Promise.resolve(false);
    const { socket } = this;
    return new Promise((resolve) => {
      const onPong = () => settle(true);
      const timer = setTimeout(() => settle(false), 500);
      const settle = (answered: boolean) => {
        clearTimeout(timer);
        socket.off("pong", onPong);
        resolve(answered);
      };
      socket.on("pong", onPong).ping();
    });
  }
}
