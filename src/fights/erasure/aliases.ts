import { fold, freshNames, readingsOf } from "../../engine/names.ts";
import { ERASED_USER } from "../record/mentions.ts";
import { EFFECTS, type UserNames, unescaped } from "./user-names.ts";

export const ALIAS = "Anon";
/** Takes the place of free text. */
export const OMITTED = "…";

/** The options that name a user, a combatant, a team or a stat block. */
const NAMING_OPTION = /(?<= )(name|as|who|target|to|for|team|character|enemy|facing):(.+?)(?= [a-z]+:|$)/gs;
/** Free text may look like further options, so all after it counts as a part of it. */
const FREE_TEXT = /(?<= (?:note|stats):).*/s;
const NOT_IN_A_WORD = { before: "(?<![\\p{L}\\p{N}])", after: "(?![\\p{L}\\p{N}])" };

/** Gives each of a user's names an alias, and puts that into text which has them among other words. */
export class Aliases {
  private readonly aliases: ReadonlyMap<string, string>;
  /** Everybody's, the longest first, so that `Goblin` is not found in `Goblin 2`. */
  private readonly anyName: string;
  /** The user's names that somebody else goes by at this point of the record, as `Goblin` after a hero of that name has left. */
  private readonly passedOn = new Set<string>();

  constructor(private readonly found: UserNames) {
    const { names, others, texts } = found;
    const all = [...names, ...others, ...texts];
    const taken = all.map((name) => ({ name }));
    const fresh = freshNames(ALIAS, names.length, taken);
    this.aliases = new Map([
      ...[...texts].map((text) => [text, OMITTED] as const),
      ...names.map((name, index) => [name, fresh[index] ?? ALIAS] as const),
    ]);
    const patterns = all.sort((a, b) => b.length - a.length).map(patternOf);
    this.anyName = `${NOT_IN_A_WORD.before}(?:${patterns.join("|")})${NOT_IN_A_WORD.after}`;
  }

  /** Anything that is not the user's stays as it is. */
  readonly of = (name: string): string => this.aliases.get(name) ?? name;

  /** For a name that refers to whoever has it at this point of the record. */
  nowOf(name: string): string {
    return this.passedOn.has(name) && !this.found.teams.has(name) ? name : this.of(name);
  }

  noteBearer(name: string, isAnother: boolean): void {
    this.passedOn[isAnother ? "add" : "delete"](name);
  }

  /** For the finished stories of the first two formats. */
  inMarkup(markup: string): string {
    return markup
      .replaceAll(`<@${this.found.user}>`, ALIAS)
      .replace(new RegExp(this.anyName, "gu"), (spelt: string, at: number, whole: string) => {
        const name = this.aliases.has(spelt) ? spelt : unescaped(spelt);
        const isBold = whole.endsWith("**", at) && whole.startsWith("**", at + spelt.length);
        return (isBold || this.isDistinctive(name)) && this.nowOf(name) !== name ? this.of(name) : spelt;
      });
  }

  /** For what somebody has typed, in any letter case. */
  inFreeText(text: string): string {
    return text.replaceAll(`<@${this.found.user}>`, ALIAS).replace(new RegExp(this.anyName, "giu"), (spelt) => {
      const name = this.found.names.find((each) => fold(each) === fold(spelt));
      return name && this.isDistinctive(name) ? this.of(name) : spelt;
    });
  }

  /** The name of a mark is replaced by a number if the user gave it. Somebody else's may have one of the user's names in it. */
  readonly label = (text: string): string => {
    const index = [...this.found.labels].indexOf(fold(text));
    return index < 0 ? this.inFreeText(text) : `${OMITTED} ${index + 1}`;
  };

  inCommand(whole: string, isTheirs: boolean): string {
    const command = whole.replace(EFFECTS, (effects) => this.inEffects(effects));
    const text = FREE_TEXT.exec(command);
    const start = command.slice(0, text?.index);
    // A name may itself look like a list or a further option, and so is first looked for whole.
    const options = this.found.names
      .filter((name) => /[:,;]/.test(name))
      .reduce((line, name) => line.replace(new RegExp(patternOf(name), "giu"), this.of(name)), start)
      .replace(NAMING_OPTION, (_, option: string, list: string) => {
        return `${option}:${list.replace(/[^,;\s][^,;]*/g, (typed) => this.forTyped(option, typed.trim()) ?? typed)}`;
      });
    return text ? options + (isTheirs ? OMITTED : this.inFreeText(text[0])) : options;
  }

  /** A command may spell a mark's name in many ways, so all its effects go with it. */
  private inEffects(text: string): string {
    return [...this.found.labels].some((label) => fold(text).includes(label)) ? OMITTED : this.inFreeText(text);
  }

  /** Any other name may be a word or a number of the text's own. */
  private isDistinctive(name: string): boolean {
    const { others, words } = this.found;
    return name.length > 1 && /[^\d\s\p{P}]/u.test(name) && !others.has(name) && !words.all.has(name);
  }

  /** A command has a name as it was typed: in any case, perhaps cut short, or within a suggestion's label. */
  private forTyped(option: string, typed: string): string | undefined {
    const { user, names, others } = this.found;
    if (typed === user || typed === `<@${user}>`) return ERASED_USER;
    const isWhole = (name: string) => fold(name) === fold(typed);
    const isAnothers = [...others].some(isWhole);
    // These name a stat block, which may well be spelt like somebody's combatant.
    if (isAnothers && (option === "character" || option === "enemy")) return undefined;
    const whole = names.find(isWhole);
    if (whole || isAnothers) return whole && this.nowOf(whole);
    const readings = option === "name" ? [] : readingsOf(typed);
    const meant = readings.map((fits) => names.find((name) => fits(fold(name)))).find(Boolean);
    return meant ? this.nowOf(meant) : this.inFreeText(typed);
  }
}

/** Matches a text as it is, and as Markdown escapes it. */
export function patternOf(text: string): string {
  return text
    .replace(/[^\p{L}\p{N} ]/gu, (sign) => `\\\\?\\u{${sign.codePointAt(0)?.toString(16)}}`)
    .replace(/ +/g, "\\s+");
}
