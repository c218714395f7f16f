import { STATUS_CODES } from "node:http";

const KNOWN: Record<number, [status: number, message: string]> = {
  10003: [404, "Unknown Channel"],
  10004: [404, "Unknown Guild"],
  10007: [404, "Unknown Member"],
  10008: [404, "Unknown Message"],
  10015: [404, "Unknown Webhook"],
  10062: [404, "Unknown interaction"],
  30003: [400, "Maximum number of pins reached (250)"],
  30034: [400, "Max number of daily application command creates has been reached (200)"],
  30046: [429, "Maximum number of edits to messages older than 1 hour reached."],
  40005: [413, "Request entity too large"],
  40060: [400, "Interaction has already been acknowledged."],
  50001: [403, "Missing Access"],
  50006: [400, "Cannot send an empty message"],
  50008: [400, "Cannot send messages in a non-text channel"],
  50013: [403, "Missing Permissions"],
  50024: [400, "Cannot execute action on this channel type"],
  50027: [401, "Invalid Webhook Token"],
  50035: [400, "Invalid Form Body"],
  50083: [400, "Thread is archived"],
  50240: [400, "You cannot remove this app's Entry Point command in a bulk update operation."],
  50109: [400, "The request body contains invalid JSON."],
  160005: [403, "Thread is locked"],
  200000: [400, "Message was blocked by automatic moderation"],
  400001: [403, "Access to file uploads has been limited for this guild"],
};

interface Particulars {
  status?: number;
  /** What the bot did wrong. Absent when it could not have known, as with a deleted channel. */
  breach?: string;
  errors?: object;
  retryAfter?: number;
  global?: boolean;
}

/** An error as Discord's REST API answers it. Code 0 leaves the explaining to the HTTP status. */
export class ApiError extends Error {
  readonly status: number;

  constructor(
    readonly code: number,
    readonly particulars: Particulars = {},
  ) {
    const [usualStatus, message] = KNOWN[code] ?? [code === 0 ? 500 : 400];
    const status = particulars.status ?? usualStatus;
    super(message ?? `${status}: ${STATUS_CODES[status]}`);
    this.status = status;
  }
}

/** A 50035, whose `errors` mirror the body down to the field at fault. */
export function invalidBody(path: readonly PropertyKey[], message: string): ApiError {
  const errors = path.reduceRight<object>((inner, key) => ({ [key]: inner }), {
    _errors: [{ code: "INVALID", message }],
  });
  return new ApiError(50035, { errors, breach: `${path.join(".") || "body"}: ${message}` });
}

export function refuse(code: number): never {
  throw new ApiError(code);
}
