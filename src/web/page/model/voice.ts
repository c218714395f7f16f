// Reading aloud. Nothing waits for it, since some browsers have no voice and others never say when they are done.
import { state } from "./state.ts";
import { shownLanguage } from "./words.ts";

export const canReadAloud: boolean = "speechSynthesis" in globalThis;

/** A voice would spell out the name of each. */
const SIGNS = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f|[·→]/gu;

export function readAloud(text: string): void {
  if (!canReadAloud || !state.readsAloud.value) return;
  // Chromium falls silent in the middle of a long utterance.
  for (const line of text.replace(SIGNS, " ").split("\n")) {
    if (!line.trim()) continue;
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { lang: shownLanguage.value }));
  }
}

export function hush(): void {
  if (canReadAloud) speechSynthesis.cancel();
}
