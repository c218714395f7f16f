import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { Fault } from "../engine/fault.ts";
import type { Variables } from "./env-file.ts";

/** The folders that outlast a container. The image names its own, and outside a container there are none. */
export function volumesOf(env: Variables): string[] {
  return (env.VOLUMES ?? "").split(",").flatMap((folder) => folder.trim() || []);
}

/** Refuses a database or a backup that would be lost with the container. */
export function checkInVolumes(path: string, env: Variables): void {
  const volumes = volumesOf(env);
  const file = whereItLeads(resolve(path));
  const holdsIt = (volume: string) => file.startsWith(join(whereItLeads(resolve(volume)), sep));
  if (volumes.length === 0 || (path !== ":memory:" && volumes.some(holdsIt))) return;
  throw new Fault(
    `${path} is outside the volume, and would be lost with the container. Use a path in ${volumes.join(" or ")}. ` +
      "If you have mounted another folder for it, add that to VOLUMES.",
  );
}

/** Follows the links in a path whose end need not exist yet. */
function whereItLeads(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(whereItLeads(dirname(path)), basename(path));
}
