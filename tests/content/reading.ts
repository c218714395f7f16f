import type { Pack } from "../../src/content/pack.ts";
import { type ReadOptions, readPack } from "../../src/content/reading/read-pack.ts";
import { Refusal } from "../../src/engine/refusal.ts";
import { Wording } from "../../src/views/words/wording.ts";

const english: Wording = new Wording("en");

export function read(
  name: string,
  content: string | Uint8Array,
  options: Partial<ReadOptions> = {},
): ReturnType<typeof readPack> {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return readPack({ name, bytes }, { installed: [], ...options });
}

export function accepted<T>(result: T | Refusal): T {
  if (result instanceof Refusal) throw new Error(result.phrases.map(english.plain).join("\n"));
  return result;
}

/** The problems of a refusal, in English and without their heading. */
export function problemsIn(result: unknown): string[] {
  if (!(result instanceof Refusal)) throw new Error(`Not refused: ${JSON.stringify(result)}`);
  return result.phrases.slice(1).map(english.plain);
}

export function packOf(...args: Parameters<typeof read>): Pack {
  return accepted(read(...args)).pack;
}

export function notesOf(...args: Parameters<typeof read>): string[] {
  return accepted(read(...args)).notes.map(english.plain);
}

export function problemsOf(...args: Parameters<typeof read>): string[] {
  return problemsIn(read(...args));
}

export function encode(text: string, page: string): Uint8Array {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const letters = new TextDecoder(page).decode(everyByte, { stream: true });
  return Uint8Array.from([...text], (letter) => letters.indexOf(letter));
}
