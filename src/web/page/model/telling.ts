import { paragraphs, plainText, type Text } from "../../../views/words/text.ts";
import type { Step, Table } from "../../protocol.ts";
import { buttonsIn, isWay } from "./aiming.ts";

/** A table's text. A scene comes after those that the party has passed through on the way to it, without stopping. */
export function taleOf({ illustration, gathering, text }: Table, story: readonly Step[]): Text {
  if (!illustration || gathering) return text;
  const earlier = story.slice(
    0,
    Math.max(
      0,
      story.findLastIndex(({ scene }) => scene === "entered"),
    ),
  );
  const passed = earlier.slice(earlier.findLastIndex(({ scene }) => scene !== "passed") + 1);
  return paragraphs(...passed.map((step) => step.text), text);
}

/** Identifies the scene or the phase. It does not change when somebody joins or buys something. */
export function subjectOf({ illustration, text, phase }: Table): string {
  return illustration ? plainText(text.slice(0, 1)) : phase;
}

/** All that somebody who cannot read needs to hear in order to choose: the tale, and then the question. */
export function spokenOf(table: Table, story: readonly Step[]): { tale: string; question: string } {
  const ways = buttonsIn(table).filter(isWay);
  return {
    tale: table.illustration ? plainText(taleOf(table, story)) : "",
    question: [table.heading, ...ways.map(({ label }) => label)].join("\n"),
  };
}
