// Fails if folders of src import each other, directly or by way of others. Biome sees only cycles of files.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** For each folder, the others that it imports, each with a file that does. Types and `import()` count too. */
const imports = new Map<string, Map<string, string>>();
for (const name of readdirSync("src", { recursive: true, encoding: "utf8" }).filter((each) => each.endsWith(".ts"))) {
  const file = join("src", name);
  const folder = dirname(file);
  for (const [, path] of readFileSync(file, "utf8").matchAll(/(?:from |import\(|import )"(\.[^"]+)"/g)) {
    const imported = dirname(join(folder, path));
    if (imported !== folder) imports.set(folder, (imports.get(folder) ?? new Map()).set(imported, file));
  }
}

const visited = new Set<string>();

function visit(folder: string, trail: readonly string[]): void {
  if (trail.includes(folder)) {
    const cycle = [...trail.slice(trail.indexOf(folder)), folder];
    const steps = cycle.slice(1).map((next, index) => `  ${imports.get(cycle[index])?.get(next)} imports ${next}`);
    console.error(["These folders import each other:", ...steps].join("\n"));
    process.exitCode = 1;
  } else if (!visited.has(folder)) {
    visited.add(folder);
    for (const next of imports.get(folder)?.keys() ?? []) visit(next, [...trail, folder]);
  }
}

for (const folder of imports.keys()) visit(folder, []);
