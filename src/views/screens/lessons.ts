// The talents that a new level offers.

import { itemLine } from "../../engine/game/shelves.ts";
import { type Phrase, say } from "../../engine/phrase.ts";
import type { Lesson, Offer } from "../../fights/outcomes.ts";
import { controlId, digest, NO_STAMP } from "../control-id.ts";
import { buttonsOf, type Choice, type Control, type Message } from "../message.ts";
import type { Wording } from "../words/wording.ts";
import { shortcut } from "./shortcuts.ts";

/** The level whose talents a screen offers, if it offers any. */
export function lessonIn(offer: Offer | undefined): Lesson | undefined {
  return offer && "lessons" in offer ? offer.lessons[0] : undefined;
}

export function lessonCue({ hero, level }: Lesson): Phrase {
  return say("lesson-cue", { name: hero, level });
}

/** Discord's buttons have no room for what a talent does. */
export function lessonLines({ hero, level, talents }: Lesson): Phrase[] {
  return [say("lesson-heading", { name: hero, level }), ...talents.map((talent) => itemLine(talent, talent.note))];
}

/** An id holds the level, so that a second tap cannot take the next level's talent too. */
export function lessonChoices({ hero, character, level, talents }: Lesson, wording: Wording): Choice[] {
  return talents.map(({ name, icon, note }) => ({
    id: controlId("learn", NO_STAMP, `${character}_${level}_${digest(name)}`),
    label: wording.name(name),
    icon: icon || undefined,
    note: wording.plain(note),
    style: "main",
    call: { name: "character learn", options: { talent: name, as: hero } },
  }));
}

/** One hero's talents at a time, and a way to those of the others, so that nobody waits for a player who is away. */
export function lessonControls([first, ...others]: readonly Lesson[], wording: Wording): Control[] {
  return buttonsOf([
    ...(first ? lessonChoices(first, wording) : []),
    ...(others.length > 0 ? [shortcut("learn", NO_STAMP, wording)] : []),
  ]);
}

const MOST_LESSONS = 4;

/** For one user, with a row of buttons for each of their heroes. */
export function lessonsMessage(news: readonly Phrase[], lessons: readonly Lesson[], wording: Wording): Message {
  const shown = lessons.slice(0, MOST_LESSONS);
  const controls = shown.map((lesson) => ({ buttons: lessonChoices(lesson, wording) }));
  return { private: true, tone: "info", text: wording.lines([...news, ...shown.flatMap(lessonLines)]), controls };
}
