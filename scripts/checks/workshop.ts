import { type ExecFileSyncOptions, execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const CHECKOUT: string = fileURLToPath(new URL("../..", import.meta.url));

/** Outside the checkout. It is removed when the script ends. */
const SCRATCH = newFolder(join(tmpdir(), "khumaar-check-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

export function emptyFolder(): string {
  return newFolder(join(SCRATCH, "folder-"));
}

function newFolder(prefix: string): string {
  const folder = mkdtempSync(prefix);
  // The container's user has to get through it.
  chmodSync(folder, 0o755);
  return folder;
}

/** Gives a program's standard output, and throws if it fails. */
export function run([program = "", ...args]: readonly string[], options: ExecFileSyncOptions): string {
  return execFileSync(program, args, { maxBuffer: 2 ** 26, stdio: "pipe", ...options, encoding: "utf8" });
}

/**
 * The environment for npm. Compiling better-sqlite3 takes minutes, and the checks install it four times. So its install
 * script runs as ever, but is handed the checkout's own binary as the prebuilt one, which it would otherwise download.
 */
export function installEnvironment(): NodeJS.ProcessEnv {
  const prebuilds = join(emptyFolder(), "prebuilds");
  const sqlite = join(CHECKOUT, "node_modules/better-sqlite3");
  const { version } = JSON.parse(readFileSync(join(sqlite, "package.json"), "utf8"));
  const archive = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  mkdirSync(prebuilds);
  run(["tar", "-czf", join(prebuilds, archive), "build/Release/better_sqlite3.node"], { cwd: sqlite });
  // `npm run` passes on the checkout's tools and settings, which would hide a package's lack of its own.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  );
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.endsWith("node_modules/.bin"));
  return {
    ...Object.fromEntries(inherited),
    PATH: folders.join(delimiter),
    npm_config_better_sqlite3_local_prebuilds: prebuilds,
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
    // If that binary does not fit, the check fails at once instead of compiling.
    CC: "false",
    CXX: "false",
  };
}
