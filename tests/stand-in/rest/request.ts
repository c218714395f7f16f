import type { IncomingMessage } from "node:http";
import { unescape as unescapePath } from "node:querystring";
import { buffer } from "node:stream/consumers";
import { Busboy } from "@fastify/busboy";
import { ApiError } from "../errors.ts";
import type { FilePart } from "../payloads.ts";

export interface Request {
  method: string;
  /** Decoded, without `/api/v10` and the query. */
  path: string;
  query: URLSearchParams;
  /** The JSON, or a multipart request's `payload_json`. */
  body?: unknown;
  files: FilePart[];
  /** When it arrived, on the clock of `performance.now()`. */
  at: number;
  /** The HTTP status of the answer, once there is one. */
  status?: number;
  /** Discord's error code, if the answer was an error. */
  code?: number;
}

export function readHead({ method = "GET", url = "" }: IncomingMessage): Request {
  const [path = "", query] = url.replace(/^\/api\/v10/, "").split("?");
  return { method, path: unescapePath(path), query: new URLSearchParams(query), files: [], at: performance.now() };
}

export async function readBody(incoming: IncomingMessage): Promise<Pick<Request, "body" | "files">> {
  const bytes = await buffer(incoming);
  const type = incoming.headers["content-type"] ?? "";
  try {
    if (type.startsWith("multipart/")) return await readMultipart(bytes, type);
    return { body: bytes.length > 0 ? JSON.parse(String(bytes)) : undefined, files: [] };
  } catch {
    throw new ApiError(50109, { breach: "an unreadable body" });
  }
}

/** Node's own parser would take longer over a map than the bot takes over its command. */
async function readMultipart(bytes: Buffer, type: string): Promise<Pick<Request, "body" | "files">> {
  const files: FilePart[] = [];
  let json = "{}";
  await new Promise((resolve, reject) => {
    const parser = new Busboy({ headers: { "content-type": type }, preservePath: true });
    parser.on("field", (key, value) => {
      if (key === "payload_json") json = value;
    });
    parser.on("file", (key, stream, name, _encoding, contentType) => {
      const chunks: Buffer[] = [];
      stream.on("data", (chunk) => chunks.push(chunk));
      stream.on("end", () =>
        files.push({ index: key.replace(/\D/g, ""), name, contentType, data: Buffer.concat(chunks) }),
      );
    });
    parser.on("finish", resolve).on("error", reject);
    parser.end(bytes);
  });
  return { body: JSON.parse(json), files };
}
