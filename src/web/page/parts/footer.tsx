import type { VNode } from "preact";
import { LANGUAGES, type Language } from "../../../engine/language.ts";
import { pickLanguage } from "../model/session.ts";
import { ownLanguage, word } from "../model/words.ts";

const OWN_NAMES: Readonly<Record<Language, string>> = {
  en: "English",
  sk: "Slovenčina",
  de: "Deutsch",
  fr: "Français",
};

export function Footer(): VNode {
  return (
    <footer class="stack">
      <fieldset class="chips" aria-label={word("language")}>
        {LANGUAGES.map((language) => (
          <button
            type="button"
            class="button chip"
            lang={language}
            aria-pressed={language === ownLanguage.value}
            onClick={() => pickLanguage(language)}
          >
            {OWN_NAMES[language]}
          </button>
        ))}
      </fieldset>
      <Credit />
    </footer>
  );
}

export function Credit(): VNode {
  return (
    <a class="credit" href="https://creativecommons.org/licenses/by/4.0/" target="_blank" rel="noreferrer">
      {word("credit")}
    </a>
  );
}
