// How long a command in another server takes while one table does all that it may.
import { setTimeout as sleep } from "node:timers/promises";
import type { HeavyInput } from "../tests/support/heavy-inputs.ts";
import { KHUMAAR, withBot } from "./rig.ts";

const PAUSE_MS = 10;
const LONGEST_WAIT_MS = 120_000;

/** The neighbour's slowest answer, and the most memory. */
export function beside({ packs, lines, typing = [] }: HeavyInput) {
  return withBot(KHUMAAR, undefined, async ({ discord, users: [heavy], peakMegabytes }) => {
    const other = discord.guild("neighbours");
    const neighbour = other.member("neighbour", { channel: other.channel("table") });
    for (let count = 0; count < 200; count += 1) await neighbour.run("/roll dice:2d6");

    let neighbourMs = 0;
    let isDone = false;
    const asking = (async () => {
      for (; !isDone; await sleep(PAUSE_MS)) {
        neighbourMs = Math.max(neighbourMs, (await neighbour.run("/roll dice:2d6")).first.ms);
      }
    })();

    for (const { name, text } of packs) await heavy.run(`/pack import file:${name}`, { files: { [name]: text } });
    for (const line of lines) {
      await heavy.run(line);
      const isThinking = () =>
        heavy.channel.messages.findLast(({ text }) => !text.includes("GM:"))?.text.includes("is thinking");
      await discord.until(() => !isThinking(), LONGEST_WAIT_MS);
      if (line === "/combat start") for (const typed of typing) await heavy.complete(typed);
    }
    for (const typed of typing) await heavy.complete(typed);
    isDone = true;
    await asking;
    return { neighbourMs, megabytes: peakMegabytes() };
  });
}
