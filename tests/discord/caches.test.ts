import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

const PROGRAM = `
  import { Client, GuildMessageManager } from "discord.js";
  import { SMALL_CACHES } from "./src/discord/connection/caches.ts";

  const client = new Client({ intents: [], makeCache: SMALL_CACHES });
  const managers = { messages: new GuildMessageManager({ client }), users: client.users, guilds: client.guilds };
  console.log(Object.keys(managers).filter((name) => managers[name].cache.set("1", {}).size > 0).join());
`;

test("discord.js keeps no message or user, although bundling renames some of its classes", () => {
  const [{ text }] = buildSync({
    stdin: { contents: PROGRAM, resolveDir: process.cwd() },
    bundle: true,
    platform: "node",
    target: "node20",
    external: ["zlib-sync"],
    write: false,
  }).outputFiles;
  expect(execFileSync(process.execPath, { input: text, encoding: "utf8" }).trim()).toBe("guilds");
});
