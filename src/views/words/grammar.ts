import type { Language } from "../../engine/language.ts";

/** `own` is for a weapon in its bearer's hand, which French gives a possessive. */
export const CASES = ["nom", "acc", "dat", "gen", "ins", "own"] as const;
export type Case = (typeof CASES)[number];

/** What a sentence must know of a starter name. A case is listed without its article. */
export interface Forms extends Readonly<Partial<Record<Case, string>>> {
  readonly gender: "m" | "f" | "n" | "plural";
}

/** A translated name. One that a user chose has no forms. */
export interface Noun {
  readonly text: string;
  readonly forms?: Forms;
  /** The number of a copy with the space before it, as in `Goblin 2`, or else empty. */
  readonly number: string;
}

export interface Inflected {
  /** The article, or whatever else shows the case. */
  readonly lead: string;
  readonly text: string;
}

export interface Grammar {
  /** @param kind Says what the name is, in that case, for a language that cannot leave the case unshown. */
  inflect(noun: Noun, wanted: Case, kind?: string): Inflected;
  /** Makes the words before a name agree with each other and with its first sound. */
  contract(words: string, name: string): string;
}

function declined({ text, forms, number }: Noun, wanted: Case): string {
  return (forms?.[wanted] ?? text) + number;
}

const english: Grammar = {
  inflect: (noun, wanted) => ({ lead: "", text: declined(noun, wanted) }),
  contract: (words) => words,
};

const SLOVAK_CHARACTER: Readonly<Partial<Record<Case, string>>> = {
  acc: "postavu",
  dat: "postave",
  gen: "postavy",
  ins: "postavou",
};
const PLACE = /^[A-Z]\d+$/;
/** The prepositions that take a vowel before a like sound. */
const SLOVAK_VOWELS: Readonly<Record<string, readonly [RegExp, string]>> = {
  "s ": [/^[sšzž]/i, "so "],
  "z ": [/^[sšzž]/i, "zo "],
  "k ": [/^[kg]/i, "ku "],
};

const slovak: Grammar = {
  inflect(noun, wanted, kind = SLOVAK_CHARACTER[wanted]) {
    const needsKind = kind && !noun.forms?.[wanted] && !PLACE.test(noun.text);
    return { lead: needsKind ? `${kind} ` : "", text: declined(noun, wanted) };
  },
  contract(words, name) {
    const [preposition = "", kind = ""] = words.split(/(?<= )/);
    const [sound, longer] = SLOVAK_VOWELS[preposition] ?? [];
    return sound?.test(kind || name) ? longer + kind : words;
  },
};

const GERMAN_ARTICLES: Readonly<Record<Forms["gender"], Partial<Record<Case, string>>>> = {
  m: { nom: "der ", acc: "den ", dat: "dem ", gen: "des " },
  f: { nom: "die ", acc: "die ", dat: "der ", gen: "der " },
  n: { nom: "das ", acc: "das ", dat: "dem ", gen: "des " },
  plural: { nom: "die ", acc: "die ", dat: "den ", gen: "der " },
};
const GERMAN_CONTRACTIONS: Readonly<Record<string, string>> = {
  "zu dem ": "zum ",
  "zu der ": "zur ",
  "von dem ": "vom ",
};

const german: Grammar = {
  inflect(noun, wanted) {
    // A number makes a proper name of it: "greift Drache 2 an".
    if (!noun.forms || noun.number) return { lead: wanted === "gen" ? "von " : "", text: noun.text + noun.number };
    return { lead: GERMAN_ARTICLES[noun.forms.gender][wanted] ?? "", text: declined(noun, wanted) };
  },
  contract: (words) => GERMAN_CONTRACTIONS[words] ?? words,
};

const FRENCH_ARTICLES = { m: "le ", f: "la ", n: "le ", plural: "les " };
const FRENCH_POSSESSIVES = { m: "son ", f: "sa ", n: "son ", plural: "ses " };
const FRENCH_VOWEL = /^[aàâeéèêiîoôœu]/i;
const FRENCH_CONTRACTIONS: Readonly<Record<string, string>> = {
  "à le ": "au ",
  "à les ": "aux ",
  "de le ": "du ",
  "de les ": "des ",
};

const french: Grammar = {
  inflect({ text, forms, number }, wanted) {
    const leads = wanted === "own" ? FRENCH_POSSESSIVES : FRENCH_ARTICLES;
    return { lead: forms ? leads[forms.gender] : "", text: text + number };
  },
  contract(words, name) {
    if (!FRENCH_VOWEL.test(name) || words.endsWith("les ")) return FRENCH_CONTRACTIONS[words] ?? words;
    return words.replace(/(?<=^| )(?:(l)[ea]|(d|qu)e) $/, "$1$2’").replace(/(?<=^| )sa $/, "son ");
  },
};

export const GRAMMARS: Readonly<Record<Language, Grammar>> = { en: english, sk: slovak, de: german, fr: french };
