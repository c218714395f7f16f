import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Language } from "../../../engine/language.ts";
import type { KeysAfter } from "../../../engine/phrase.ts";
import { shownTable, state } from "./state.ts";

export type Word = KeysAfter<"page-">;

interface Words {
  readonly language: Language;
  readonly words: Partial<Record<Word, string>>;
}

const RETRY_MS = 2000;
const loaded = signal<Words>({ language: "en", words: {} });
const serversChoice = signal<Language | undefined>();

/** The language of whoever holds this device. A table has its own, which goes first. */
export const ownLanguage: ReadonlySignal<Language> = computed(
  () => state.language.value ?? serversChoice.value ?? "en",
);
export const shownLanguage: ReadonlySignal<Language> = computed(() => shownTable.value?.language ?? ownLanguage.value);

export function word(key: Word): string {
  return loaded.value.words[key] ?? "";
}

/** Loads the page's words, and from then on loads others whenever the language that is shown changes. */
export async function loadFirstWords(): Promise<void> {
  loaded.value = await fetchWords(state.language.value);
  serversChoice.value = loaded.value.language;
  effect(() => {
    const language = shownLanguage.value;
    document.documentElement.lang = language;
    if (language === loaded.peek().language) return;
    void fetchWords(language).then((words) => {
      if (language === shownLanguage.value) loaded.value = words;
    });
  });
}

/** Nothing can be shown without words, so it tries until the server is back. */
async function fetchWords(language: Language | null): Promise<Words> {
  try {
    const response = await fetch(language ? `words.json?language=${language}` : "words.json");
    if (response.ok) return await response.json();
  } catch {
    // The network is down, which is no different from a server that is.
  }
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return fetchWords(language);
}
