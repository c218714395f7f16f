import type { IncomingMessage } from "node:http";
import { unescape as unescapePath } from "node:querystring";
import { buffer } from "node:stream/consumers";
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

async function readMultipart(bytes: Buffer, type: string): Promise<Pick<Request, "body" | "files">> {
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
  const files: FilePart[] = [];
  for (const [key, part] of form) {
    if (typeof part === "string") continue;
    const data = Buffer.from(await part.arrayBuffer());
    files.push({ index: key.replace(/\D/g, ""), name: part.name, contentType: part.type, data });
  }
  return { body: JSON.parse(String(form.get("payload_json") ?? "{}")), files };
}
