import { z } from "zod";
import { invalidBody } from "../errors.ts";

export const text = (max: number) => z.string().min(1).max(max);

export const snowflake = z.string().regex(/^\d{17,20}$/, "not an id");

export const allDifferent = (values: unknown[]) => new Set(values).size === values.length;

export const totalLength = (texts: string[]) => texts.reduce((sum, { length }) => sum + length, 0);

// biome-ignore format: a list reads better than a column
const LOCALES = [
  "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it",
  "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
] as const;

export const translations = (schema: z.ZodString) => z.partialRecord(z.enum(LOCALES), schema.nullable()).nullish();

/** Throws the 50035 for the first thing that does not fit. */
export function checkShape(schema: z.ZodType, value: unknown): void {
  const issue = schema.safeParse(value).error?.issues[0];
  if (issue) throw invalidBody(issue.path, issue.message);
}
