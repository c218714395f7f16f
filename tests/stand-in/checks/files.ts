import { ApiError, invalidBody } from "../errors.ts";
import type { Draft } from "../payloads.ts";
import type { Contents } from "../world/contents.ts";

const MIB = 1024 * 1024;
export const MAX_FILE_BYTES = 10 * MIB;
const MAX_REQUEST_BYTES = 25 * MIB;
const MAX_FILES = 10;

export function checkFiles({ body, files }: Draft, before: Contents, after: Contents): void {
  const sizes = files.map(({ data }) => data.length);
  if (sizes.some((size) => size > MAX_FILE_BYTES)) throw new ApiError(40005, { breach: "a file over 10 MiB" });
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_REQUEST_BYTES) {
    throw new ApiError(40005, { breach: "a request over 25 MiB" });
  }
  if (after.files.length > MAX_FILES) throw invalidBody(["attachments"], `more than ${MAX_FILES} files`);

  const ids = [...before.files.map(({ id }) => id), ...files.map(({ index }) => index)];
  const stray = body.attachments?.find(({ id }) => !ids.includes(String(id)));
  if (stray) throw invalidBody(["attachments"], `${stray.id} is neither an upload nor a file of the message`);

  for (const field of ["embeds", "components"] as const) {
    for (const name of filesNamedIn(body[field])) {
      if (!after.files.some((file) => file.name === name))
        throw invalidBody([field], `attachment://${name} names no file`);
      if (field === "embeds" && !/\.(png|jpe?g|webp|gif)$/i.test(name))
        throw invalidBody([field], `cannot show ${name}`);
    }
  }
}

function filesNamedIn(part: unknown): string[] {
  if (typeof part !== "object" || part === null) return [];
  return Object.entries(part).flatMap(([key, value]) => {
    if (!key.endsWith("url")) return filesNamedIn(value);
    return /^attachment:\/\/(.*)/.exec(String(value))?.[1] ?? [];
  });
}
