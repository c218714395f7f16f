import type { ServerResponse } from "node:http";
import type { ApiError } from "../errors.ts";

const BRIEF_RETRY_SECONDS = 0.1;

export function sendResult(response: ServerResponse, result: unknown): void {
  if (result === undefined) response.writeHead(204).end();
  else if (Buffer.isBuffer(result)) send(response, 200, "application/octet-stream", result);
  else send(response, 200, "application/json", JSON.stringify(result));
}

export function sendError(response: ServerResponse, { status, code, message, particulars }: ApiError): void {
  const { errors, retryAfter = BRIEF_RETRY_SECONDS, global = false } = particulars;
  const limited = status === 429;
  if (limited) {
    response.setHeader("Retry-After", retryAfter).setHeader("X-RateLimit-Scope", global ? "global" : "user");
    if (global) response.setHeader("X-RateLimit-Global", "true");
  }
  const body = { code, message, errors, ...(limited && { retry_after: retryAfter, global }) };
  send(response, status, "application/json", JSON.stringify(body));
}

function send(response: ServerResponse, status: number, type: string, body: string | Buffer): void {
  response.writeHead(status, { "Content-Type": type, "Content-Length": Buffer.byteLength(body) }).end(body);
}
