import { type DestinationStream, type Logger, pino } from "pino";

/** Logs JSON lines, by default to standard output. */
export function newLog(level: string, token?: string, destination?: DestinationStream): Logger {
  const scrub = (text: string | undefined) =>
    (token ? text?.replaceAll(token, "[token]") : text)?.replace(/\b[0-9a-f]{64}\b/g, "[seed]");
  // An error's other fields are left out: discord.js's hold the interaction's token and the whole message.
  const err = (error: unknown) =>
    error instanceof Error
      ? {
          type: error.name,
          code: "code" in error ? error.code : undefined,
          message: scrub(error.message),
          stack: scrub(error.stack),
        }
      : { message: scrub(String(error)) };
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { err },
      formatters: { level: (label) => ({ level: label }) },
    },
    destination,
  );
}
