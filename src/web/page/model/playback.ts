// Plays the shots one after another. The page already has the latest table, so skipping them loses nothing.
import { batch } from "@preact/signals";
import { lineWith, plainText } from "../../../views/words/text.ts";
import type { Frame, Step } from "../../protocol.ts";
import { arrowsIn, type Shot, shotsOf } from "./shots.ts";
import { playSound, soundsOf } from "./sound.ts";
import { prefersStillness, settle, state } from "./state.ts";
import { spokenOf, subjectOf } from "./telling.ts";
import { hush, readAloud } from "./voice.ts";

const MOST_STORY_STEPS = 200;
/** If new steps arrive while more than this is still waiting to be shown, the waiting shots are dropped. */
const MOST_BEHIND_MS = 6000;

let waiting: Shot[] = [];
/** The steps that the story does not list yet, since it would give away what is about to be shown. */
let untold: Step[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let lastSaid = { subject: "", question: "" };

export function present(frame: Extract<Frame, { kind: "table" }>): void {
  const { table, steps, isPast, isRuled } = frame;
  const last = state.screen.value;
  const before = last.kind === "table" && !isPast ? last.table : undefined;
  if (isPast) stopPlaying();
  if (isPast) state.story.value = [];
  // A choice's id changes whenever the fight moves on, so the selection is kept for as long as the ids are the same.
  if (last.kind !== "table" || last.table.aims[0]?.id !== table.aims[0]?.id || steps.length > 0)
    state.aiming.value = isRuled ? { at: state.aiming.value.at } : {};
  state.screen.value = frame;
  const isNewScene = steps.some(({ scene }) => scene === "entered");
  const happened = [...steps.flatMap(({ text }) => text), ...(isNewScene ? table.text.slice(1) : [])];
  state.news.value = [...(before ? happened : []), ...lineWith({ text: table.heading })];
  untold.push(...steps);
  const pace = { isStill: prefersStillness(), isReadAloud: state.readsAloud.value };
  // A GM who is moving things about needs to see the map, so a ruling without dice or blows gets only a toast.
  const isBrief =
    isRuled && steps.every((step) => step.dice.length + arrowsIn(step, "move", "blow", "help").length === 0);
  if (isBrief && steps.length > 0)
    state.toast.value = { tone: "info", text: steps.flatMap(({ text }) => text), isAside: true };
  const shots = before && !isBrief ? shotsOf(before, steps, table, pace) : [];
  const isBehind = shots.length > 0 && waiting.reduce((sum, { ms }) => sum + ms, 0) > MOST_BEHIND_MS;
  if (isBehind) hush();
  waiting = isBehind ? shots : [...waiting, ...shots];
  if (document.hidden) arrive();
  else if (!state.shot.value) playNext();
}

export function skip(): void {
  if (!state.shot.value || state.isSettling.value) return;
  hush();
  batch(arrive);
}

export function stopPlaying(): void {
  clearTimeout(timer);
  waiting = [];
  untold = [];
  state.shot.value = undefined;
}

function playNext(): void {
  const shot = waiting.shift();
  if (!shot) {
    arrive();
    return;
  }
  state.shot.value = shot;
  for (const sound of soundsOf(shot)) playSound(sound);
  if (shot.kind === "outcome") {
    tell(untold.splice(0, untold.indexOf(shot.step) + 1));
    readAloud(plainText(shot.step.text));
  }
  timer = setTimeout(() => batch(playNext), shot.ms);
}

function tell(steps: readonly Step[]): void {
  state.story.value = [...state.story.value, ...steps].slice(-MOST_STORY_STEPS);
}

function arrive(): void {
  const screen = state.screen.value;
  if (state.shot.value) settle();
  tell(untold);
  stopPlaying();
  if (screen.kind !== "table") return;
  const { table, steps } = screen;
  const said = spokenOf(table, state.story.value);
  const isNews = said.question !== lastSaid.question || (steps.length > 0 && table.phase === "fight");
  const isNewTale = subjectOf(table) !== lastSaid.subject;
  lastSaid = { subject: subjectOf(table), question: said.question };
  if (isNewTale) readAloud(said.tale);
  if (!isNews && !isNewTale) return;
  readAloud(said.question);
  if (table.phase === "over") playSound("ending");
  else if (table.isAwaited) playSound("turn");
}
