export const LANGUAGES = ["en", "sk", "de", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** How a fight is to be told. */
export interface Locale {
  readonly language: Language;
  /** Names that users chose, which stay as they are even if a starter pack has the same. */
  readonly givenNames: readonly string[];
  /** The emoji that goes with a name. */
  readonly icons?: Readonly<Record<string, string>>;
  /** The game whose own terms are used. */
  readonly game?: string;
}

/** Reads a code such as `de` or `en-GB`. Every language that the bot lacks gets English. */
export function languageOf(code: string): Language {
  return LANGUAGES.find((language) => code.startsWith(language)) ?? "en";
}
