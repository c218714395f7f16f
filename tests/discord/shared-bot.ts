import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as anyTest, expect } from "vitest";
import { StandIn } from "../stand-in/index.ts";
import { BotProcess, DEADLINE_MS, peopleIn } from "../support/bot.ts";

/**
 * Starting a bot takes longer than most conversations with it. So a test that neither stops it, sets it up nor breaks it
 * asks for `shared`: a new server, in a bot that other tests use before and after it.
 */
export const test = anyTest
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads from this pattern which other fixtures one needs.
  .extend("running", { scope: "worker" }, async ({}, { onCleanup }) => {
    const discord = await StandIn.start({ deadline: DEADLINE_MS });
    const folder = mkdtempSync(join(tmpdir(), "khumaar-test-"));
    const bot = new BotProcess(discord, folder, {}, (stop) =>
      onCleanup(async () => {
        await stop();
        await discord.close();
        rmSync(folder, { recursive: true });
      }),
    );
    return { discord, bot: await bot.start() };
  })
  .extend("shared", ({ running: { discord, bot } }, { onCleanup }) => {
    discord.startAfresh();
    bot.output = "";
    onCleanup(async () => {
      await discord.settled();
      expect(discord.violations).toEqual([]);
    });
    return { discord, bot, ...peopleIn(discord) };
  });
