import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "../../src/web/page/model/connection.ts";
import { BEAT_MS } from "../../src/web/protocol.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

class Socket {
  readonly sent: { kind: string; answers?: number }[] = [];
  isClosed = false;
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  send(data: string) {
    this.sent.push(JSON.parse(data));
  }

  close() {
    this.isClosed = true;
  }

  bring(kind: string) {
    this.onmessage?.({ data: JSON.stringify({ kind }) });
  }

  accept() {
    this.onopen?.();
    this.bring("table");
  }
}

function connected() {
  const [sockets, statuses]: [Socket[], string[]] = [[], []];
  const connection = new Connection({
    dial: () => sockets[sockets.push(new Socket()) - 1] as never,
    hello: () => ({ kind: "hello", fragment: "secret", language: "en" }),
    receive() {},
    statusChanged: (status) => statuses.push(status),
  });
  connection.open();
  sockets[0].accept();
  return { connection, sockets, statuses };
}

test("a tap is neither kept for later nor sent again, and each socket counts its own answers", () => {
  const { connection, sockets, statuses } = connected();
  connection.tap("first");
  sockets[0].bring("answer");
  connection.tap("unanswered");
  sockets[0].onclose();
  expect(connection.tap("while away")).toBe(false);
  vi.advanceTimersToNextTimer();
  sockets[1].accept();
  connection.tap("afterwards");
  expect(sockets.map(({ sent }) => sent.map(({ kind, answers }) => answers ?? kind))).toEqual([
    ["hello", 0, 1],
    ["hello", 0],
  ]);
  expect(statuses).toEqual(["open", "lost", "open"]);
});

test("a socket is given up when its beats stop, and what it brings later is not heard", () => {
  const { sockets, statuses } = connected();
  for (let beat = 0; beat < 4; beat += 1) {
    vi.advanceTimersByTime(BEAT_MS);
    sockets[0].bring("beat");
  }
  expect(statuses).toEqual(["open"]);
  vi.advanceTimersByTime(2 * BEAT_MS);
  sockets[0].bring("table");
  expect([statuses, sockets[0].isClosed, sockets.length]).toEqual([["open", "lost"], true, 2]);
});

test("it waits longer after each failure, up to eight seconds", () => {
  const { sockets } = connected();
  const waits = Array.from({ length: 12 }, () => {
    const start = Date.now();
    sockets.at(-1).onclose();
    vi.advanceTimersToNextTimer();
    return Date.now() - start;
  });
  expect(waits[0]).toBeLessThanOrEqual(400);
  expect(waits.slice(5).filter((wait) => wait < 4000 || wait > 8000)).toEqual([]);
});

test("waking takes a new socket at once", () => {
  const { connection, sockets, statuses } = connected();
  connection.wake();
  expect([statuses, sockets.map(({ isClosed }) => isClosed)]).toEqual([
    ["open", "connecting"],
    [true, false],
  ]);
});

test("a link that has ended is not tried again", () => {
  const { connection, sockets, statuses } = connected();
  sockets[0].bring("denied");
  sockets[0].onclose?.();
  connection.wake();
  vi.advanceTimersByTime(10 * BEAT_MS);
  expect([statuses, sockets.length]).toEqual([["open", "denied"], 1]);
});
