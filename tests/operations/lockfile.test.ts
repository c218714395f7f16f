import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the lockfile names no registry, so that it installs from anybody's", () => {
  const { packages } = JSON.parse(readFileSync(new URL("../../package-lock.json", import.meta.url), "utf8"));
  expect(Object.keys(packages).filter((name) => packages[name].resolved)).toEqual([]);
});
