import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readEnvFile } from "../../src/operations/env-file.ts";
import { databasePathOf, SETTINGS } from "../../src/operations/settings.ts";
import { scratchFolder } from "../support/bot.ts";

function read(content: string | Buffer): Record<string, string> {
  const path = join(scratchFolder(), ".env");
  writeFileSync(path, content);
  return readEnvFile(path, SETTINGS);
}

test.each<[string, string | Buffer]>([
  ["a line of spaces", "   \nDATABASE_PATH=x.db"],
  ["an indented comment", "  # ours\n\tDATABASE_PATH = x.db # here"],
  ["a byte-order mark", "\ufeffDATABASE_PATH=x.db"],
  ["UTF-16", Buffer.from("\ufeffDATABASE_PATH=x.db\r\n", "utf16le")],
  ["big-endian UTF-16", Buffer.from("\ufeffDATABASE_PATH=x.db", "utf16le").swap16()],
  ["CR", "# ours\rDATABASE_PATH=x.db\r"],
  ["curly quotes", "DATABASE_PATH=“x.db”"],
  ["small letters", "database_path=x.db"],
  ["a shell's word", "set DATABASE_PATH=x.db"],
  ["a colon", "DATABASE_PATH: x.db"],
])("a setting holds with %s", (_, content) => {
  expect(read(content)).toEqual({ DATABASE_PATH: "x.db" });
});

test("a Windows path keeps its backslashes, and other programs' variables pass", () => {
  expect(read('DATABASE_PATH="C:\\new\\x.db"\nTZ=UTC')).toEqual({ DATABASE_PATH: "C:\\new\\x.db", TZ: "UTC" });
});

test.each<[string | Buffer, RegExp]>([
  [Buffer.from("LOG_LEVEL=info\r\nDATABASE_PATH=Bär.db", "latin1"), /^Line 2 .*"Save as" with the encoding UTF-8/],
  [Buffer.from("DATABASE_PATH=x.db", "utf16le"), /^Line 1 .*UTF-8/],
  ["\nDATABASE_PATH x.db", /^Line 2 .*has no =/],
  ["DATABSE_PATH=x.db", /Write DATABASE_PATH/],
  ['DATABASE_PATH="x.db\nLOG_LEVEL="info"', /opens a quote/],
  ["DATABASE_PATH=table#1.db", /Put the path in quotes/],
  ["PK\x03\x04", /not plain text/],
])("%j is refused with its cause", (content, cause) => {
  expect(() => read(content)).toThrow(cause);
});

test("every setting of the example is looked after", () => {
  const example = readFileSync(new URL("../../.env.example", import.meta.url), "utf8");
  expect(new Set(SETTINGS)).toEqual(new Set(example.match(/[A-Z_]+(?==)/g)));
});

test.each(["~/x.db", "$HOME/x.db"])("%s is in the home folder", (path) => {
  expect(databasePathOf({ DATABASE_PATH: path })).toBe(`${homedir()}/x.db`);
});

test("another variable in a path is refused, unless the database is really there", () => {
  const folder = join(scratchFolder(), "$DATA");
  const env = { DATABASE_PATH: join(folder, "x.db") };
  expect(() => databasePathOf(env)).toThrow(/has \$DATA in it/);
  mkdirSync(folder);
  writeFileSync(env.DATABASE_PATH, "");
  expect(databasePathOf(env)).toBe(env.DATABASE_PATH);
});
