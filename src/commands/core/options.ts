import { YES_OR_NO } from "../../content/model/spelling.ts";
import { emojiOf } from "../../engine/content.ts";
import type { Attachment, RawOptions } from "../../engine/game/request.ts";
import { checkName, fold, UNPRINTABLE } from "../../engine/names.ts";
import { oneOf, say } from "../../engine/phrase.ts";
import { orThrow, UserError } from "../../engine/user-error.ts";
import type { Context } from "./context.ts";

export interface Suggestion {
  readonly label: string;
  readonly value: string;
}

/** All that could go in an option now. Other options may be missing or half typed. */
export type Suggest = (context: Context, typed: RawOptions) => Suggestion[];

type Raw = NonNullable<RawOptions[string]>;

/** One option of a slash command: what Discord is told of it, and how its value is read. */
export interface OptionSpec<Value = unknown> {
  readonly type: "text" | "number" | "flag" | "user" | "role" | "file";
  /** The message `option-…` that describes it. */
  readonly about: string;
  readonly required?: boolean;
  readonly range?: readonly [least: number, most: number];
  readonly longest?: number;
  readonly choices?: readonly string[];
  readonly suggest?: Suggest;
  read(raw: Raw | undefined, option: string): Value;
}

type Optional<Value> = OptionSpec<Value | undefined>;

function optional<Value>(spec: Omit<OptionSpec, "read">, read: (raw: Raw, option: string) => Value): Optional<Value> {
  const isBlank = (raw: Raw) => typeof raw === "string" && raw.trim() === "";
  return { ...spec, read: (raw, option) => (raw === undefined || isBlank(raw) ? undefined : read(raw, option)) };
}

export function required<Value>(spec: Optional<Value>): OptionSpec<Value> {
  const read = (raw: Raw | undefined, option: string) => {
    const value = spec.read(raw, option);
    if (value === undefined) throw new UserError(say("option-missing", { option }));
    return value;
  };
  return { ...spec, required: true, read };
}

function readLines(raw: Raw, option: string, most: number): string {
  const value = String(raw).trim();
  if (value.length > most) throw new UserError(say("option-too-long", { option, most }));
  return value.normalize();
}

const LONGEST_TEXT = 300;
const LONGEST_LINES = 4000;

export function text(about: string, suggest?: Suggest): Optional<string> {
  return optional({ type: "text", about, suggest, longest: LONGEST_TEXT }, (raw, option) => {
    const value = readLines(raw, option, LONGEST_TEXT).replace(/\s+/g, " ");
    if (UNPRINTABLE.test(value)) throw new UserError(say("name-unprintable"));
    return value;
  });
}

/** Text that may have several lines, when it comes from a form. */
export function lines(about: string): Optional<string> {
  return optional({ type: "text", about, longest: LONGEST_LINES }, (raw, option) =>
    readLines(raw, option, LONGEST_LINES),
  );
}

/** A name that the user makes up. */
export function newName(about: string, suggest?: Suggest): Optional<string> {
  const spec = text(about, suggest);
  const read = (raw: Raw | undefined, option: string) => {
    const name = spec.read(raw, option);
    if (name !== undefined) orThrow(checkName(name));
    return name;
  };
  return { ...spec, read };
}

export function emoji(about: string): Optional<string> {
  return optional({ type: "text", about, longest: LONGEST_TEXT }, (raw, option) => {
    const icon = emojiOf(readLines(raw, option, LONGEST_TEXT));
    if (!icon) throw new UserError(say("icon-not-an-emoji"));
    return icon;
  });
}

export function choice<const Value extends string>(about: string, choices: readonly Value[]): Optional<Value> {
  return optional({ type: "text", about, choices }, (raw, option) => {
    const value = choices.find((each) => each === fold(String(raw)));
    if (!value) throw new UserError(say("option-not-a-choice", { option, choices: oneOf(choices) }));
    return value;
  });
}

/** With or without its thousands set off, as each language shows them. */
const WHOLE_NUMBER = /^[+-]?(?:\d+|[1-9]\d{0,2}([ ,.])\d{3}(?:\1\d{3})*)$/;

export function number(about: string, least: number, most: number): Optional<number> {
  return optional({ type: "number", about, range: [least, most] }, (raw, option) => {
    const typed = fold(String(raw));
    const value = WHOLE_NUMBER.test(typed) ? Number(typed.replace(/[ ,.]/g, "")) : Number.NaN;
    if (!(value >= least && value <= most)) throw new UserError(say("option-not-in-range", { option, least, most }));
    return value;
  });
}

export function flag(about: string): Optional<boolean> {
  return optional({ type: "flag", about }, (raw, option) => {
    const word = YES_OR_NO.meant(String(raw));
    if (!word) throw new UserError(say("option-not-a-choice", { option, choices: oneOf(["true", "false"]) }));
    return word === "yes";
  });
}

export function mention(type: "user" | "role", about: string): Optional<string> {
  return optional({ type, about }, (raw, option) => {
    const id = readLines(raw, option, LONGEST_TEXT).replace(/^<@[!&]?(.+)>$|^@/, "$1");
    if (!/^[^\s<>]+$/.test(id)) throw new UserError(say("option-missing", { option }));
    return id;
  });
}

export function file(about: string): Optional<Attachment> {
  return optional({ type: "file", about }, (raw, option) => {
    if (typeof raw !== "object") throw new UserError(say("option-missing", { option }));
    return raw;
  });
}
