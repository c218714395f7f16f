import assert from "node:assert/strict";
import { type SpawnOptionsWithoutStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const OPENING = ["Who Stole the Morning?", "Join as Warrior", "Begin"];
const MOST_TAPS = 1000;

/** Has an installed `khumaar` play the first adventure to its end, by tapping each reply's first choice. */
export async function playAdventure(khumaar: string, options: SpawnOptionsWithoutStdio & { cwd: string }) {
  const game = spawn(khumaar, ["play", "--json", "--seed", "check", "--files", "adventure"], options);
  game.stderr.pipe(process.stderr);
  const replies = createInterface(game.stdout)[Symbol.asyncIterator]();
  const play = async (line: string) => {
    game.stdin.write(`ana: ${line}\n`);
    const reply = JSON.parse((await replies.next()).value);
    assert.ok(reply.ok, `${line}: ${reply.text}`);
    return reply;
  };

  let reply = await play("/adventure start");
  let turns = 0;
  for (let taps = 0; !reply.adventure?.over; taps += 1) {
    assert.ok(taps < MOST_TAPS, "The adventure does not end");
    reply = await play(OPENING[taps] ? `tap ${OPENING[taps]}` : (reply.choices[0].command ?? "/pass"));
    if (reply.state.phase === "fight") turns += 1;
  }
  game.stdin.end();
  assert.deepEqual(await once(game, "close"), [0, null]);

  const folder = join(options.cwd, "adventure");
  const pictures = readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes("PNG"));
  assert.ok(turns > 0 && pictures.length >= turns, `${turns} turns had ${pictures.length} pictures`);
}
