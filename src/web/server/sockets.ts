import type { WebSocket } from "ws";
import type { ChannelKey } from "../../app/changes.ts";
import type { Tasks } from "../../app/tasks.ts";
import { BEAT_MS } from "../protocol.ts";
import { readInput } from "./input.ts";
import { type House, type Peer, Visit } from "./visit.ts";

/** Sockets that have yet to show a link. The oldest gives way, so that they cannot keep anybody out. */
const MOST_STRANGERS = 200;
/** At one table. */
const MOST_PAGES = 64;
/** From one page between two beats. Nobody taps so fast. */
const MOST_INPUTS = 300;
/** What a page may leave unread. It comes back by itself, and is then sent the present. */
const MOST_UNSENT_BYTES = 4 * 2 ** 20;

const HELLO_MS = 10_000;
/** WebSocket's codes for closing. */
const CLOSE = { normal: 1000, goingAway: 1001, violation: 1008, failure: 1011, tryLater: 1013 };

interface Page {
  readonly socket: WebSocket;
  readonly visit: Visit;
}

/** All open pages, by their table. It bounds what they can cost, and notices those that have gone. */
export class Sockets {
  private readonly strangers = new Set<WebSocket>();
  private readonly tables = new Map<string, Set<Page>>();

  constructor(
    private readonly house: House,
    private readonly tasks: Tasks,
  ) {}

  accept(socket: WebSocket): void {
    let [inputs, isAlive] = [0, true];
    let visit: Visit | undefined;
    this.strangers.add(socket);
    const [oldest] = this.strangers;
    if (this.strangers.size > MOST_STRANGERS) oldest?.terminate();
    const patience = setTimeout(() => visit || socket.terminate(), HELLO_MS);
    const beat = setInterval(() => {
      if (!isAlive) return socket.terminate();
      [inputs, isAlive] = [0, false];
      socket.ping();
      peerAt(socket).send({ kind: "beat" });
      this.guard(socket, () => visit?.keepAlive());
    }, BEAT_MS);

    socket.on("pong", () => {
      isAlive = true;
    });
    // The library closes a socket whose peer breaks the protocol, and that is all there is to do.
    socket.on("error", () => {});
    socket.on("close", () => {
      clearTimeout(patience);
      clearInterval(beat);
      this.strangers.delete(socket);
    });
    socket.on("message", (data) => {
      if (socket.readyState !== socket.OPEN) return;
      inputs += 1;
      if (this.house.throttle && inputs > MOST_INPUTS) return socket.close(CLOSE.tryLater);
      const input = readInput(String(data));
      if (!input || (input.kind === "hello") === (visit !== undefined)) return socket.close(CLOSE.violation);
      this.guard(socket, () => {
        if (input.kind !== "hello") return visit?.take(input);
        visit = Visit.begin(this.house, peerAt(socket), input);
        return visit && this.seat({ socket, visit });
      });
    });
  }

  /** Something was stored in that channel. The host's start page lists all of the board's own. */
  refresh({ guild, channel }: ChannelKey): void {
    for (const each of new Set([channel, ""])) {
      for (const { socket, visit } of this.tables.get(keyOf({ guild, channel: each })) ?? []) {
        this.guard(socket, () => visit.refresh());
      }
    }
  }

  closeAll(): void {
    for (const socket of this.strangers) socket.terminate();
    for (const pages of this.tables.values()) for (const { socket } of pages) socket.close(CLOSE.goingAway);
  }

  private seat(page: Page): Promise<void> | undefined {
    const { socket, visit } = page;
    const key = keyOf(visit.where);
    const pages = this.tables.get(key) ?? new Set();
    if (pages.size >= MOST_PAGES) return void socket.close(CLOSE.tryLater);
    this.strangers.delete(socket);
    this.tables.set(key, pages.add(page));
    socket.on("close", () => {
      pages.delete(page);
      if (pages.size === 0) this.tables.delete(key);
    });
    visit.refresh();
    return visit.keepAlive();
  }

  /** A failure is logged, and costs only that page its socket. */
  private guard(socket: WebSocket, work: () => unknown): void {
    const guarded = async () => {
      try {
        await work();
      } catch (error) {
        socket.close(CLOSE.failure);
        throw error;
      }
    };
    this.tasks.track(guarded());
  }
}

function keyOf({ guild, channel }: ChannelKey): string {
  return `${guild} ${channel}`;
}

function peerAt(socket: WebSocket): Peer {
  return {
    send: (frame) =>
      socket.bufferedAmount > MOST_UNSENT_BYTES ? socket.terminate() : socket.send(JSON.stringify(frame)),
    close: () => socket.close(CLOSE.normal),
  };
}
