import { closeSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";
import { Fault } from "../engine/fault.ts";
import type { Attachment } from "../engine/game/request.ts";
import { LIMITS } from "../engine/limits.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "this user may not read it",
};

/** Reads a file from the disk, but at most one byte more than `most`, which is enough for the caller to refuse it. */
export function readUserFile(path: string, most: number = LIMITS.fileBytes): Attachment {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    const buffer = Buffer.allocUnsafe(most + 1);
    let length = 0;
    for (let read = 1; read > 0 && length <= most; length += read) {
      read = readSync(descriptor, buffer, length, buffer.length - length, null);
    }
    return { name: basename(path), bytes: buffer.subarray(0, length) };
  } catch (error) {
    const code = error instanceof Error && "code" in error ? String(error.code) : "";
    throw new Fault(`Cannot read ${path}: ${CAUSES[code] ?? code}. Check the path.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
