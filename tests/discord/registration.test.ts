import { GatewayIntentBits, PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { COMMANDS } from "../../src/commands/index.ts";
import { startBot } from "../support/bot.ts";

interface Described {
  name: string;
  description: string;
  description_localizations?: Record<string, string | null> | null;
  options?: Described[];
}

const withParts = (each: Described): Described[] => [each, ...(each.options ?? []).flatMap(withParts)];

// The stand-in itself holds the list to Discord's limits.
test("every command is registered for servers, in three languages, even if Discord fails at first", async () => {
  const { discord, bot } = await startBot();
  expect(discord.intents).toBe(GatewayIntentBits.Guilds);

  const names = discord.commands.flatMap(({ name, options = [] }) =>
    options[0]?.type === 1 ? options.map((subcommand) => `${name} ${subcommand.name}`) : name,
  );
  expect(names.sort()).toEqual(COMMANDS.map(({ name }) => name).sort());
  for (const { name, contexts, default_member_permissions: needed } of discord.commands) {
    expect(contexts).toEqual([0]);
    expect(needed ?? null).toBe(name === "settings" ? String(PermissionFlagsBits.ManageGuild) : null);
  }
  for (const { name, description_localizations: translations } of discord.commands.flatMap(withParts)) {
    expect(Object.keys(translations ?? {}), name).toEqual(["de", "fr"]);
  }

  await bot.stop();
  const outage = discord.fail("PUT /commands", { times: 4 });
  await bot.start();
  expect(outage.hits).toBe(4);
  expect(discord.requestsTo("PUT /commands").at(-1)?.status).toBe(200);
});
