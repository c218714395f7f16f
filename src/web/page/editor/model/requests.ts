// All that the editor asks of the server, and what it has been told.

import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { DraftSource, Toolset } from "../../../../editor/draft.ts";
import type { Values } from "../../../../engine/game/mapping.ts";
import type { KeysAfter } from "../../../../engine/phrase.ts";
import { lineWith, type Text } from "../../../../views/words/text.ts";
import type { Ask, Told } from "../../../editor/protocol.ts";
import { LONGEST_INPUT } from "../../../protocol.ts";
import { edit } from "../../model/session.ts";
import { closeDialog, isBusy, state } from "../../model/state.ts";
import { begin, current, noteDigests } from "./drafts.ts";

export type Term = KeysAfter<"edit-">;

interface Verdict {
  readonly problems: Text;
  readonly isSaved: boolean;
  readonly hasOdds: boolean;
  readonly odds?: Extract<Told, { is: "odds" }>;
}

/** A draft is reviewed once it has been left alone for so long. */
const PAUSE_MS = 400;

const words = signal<Readonly<Record<string, string>>>({});
export const toolsets: Signal<readonly Toolset[]> = signal([]);
/** Of the open draft. */
export const verdict: Signal<Verdict | undefined> = signal();
export const toolset: ReadonlySignal<Toolset | undefined> = computed(() =>
  toolsets.value.find(({ rules }) => rules === current.value?.draft.rules),
);

/** Whoever waits for the answers to the latest request of each kind. */
const waiting = new Map<Ask["to"], { readonly id: number; hear(told: Told): void }>();
let requests = 0;

export function term(key: Term): string {
  return words.value[key] ?? "";
}

export function toast(key: Term): void {
  state.toast.value = { tone: "refusal", text: lineWith({ text: term(key) }) };
}

function ask(asked: Ask, hear: (told: Told) => void): boolean {
  requests += 1;
  const input = { kind: "edit", id: requests, ask: asked } as const;
  if (new TextEncoder().encode(JSON.stringify(input)).length > LONGEST_INPUT) {
    toast("too-large");
    return false;
  }
  waiting.set(asked.to, { id: requests, hear });
  return edit(input);
}

/** The buttons wait for its answer. */
function askAndWait(asked: Ask, hear: (told: Told) => void): void {
  if (isBusy.value) return;
  state.isUnanswered.value = ask(asked, (told) => {
    state.isUnanswered.value = false;
    hear(told);
  });
}

export function equip(): void {
  ask({ to: "equip" }, (told) => {
    if (told.is !== "toolsets") return;
    words.value = told.words;
    toolsets.value = told.toolsets;
  });
}

export function open(rules: string, origin: DraftSource, then: () => void): void {
  askAndWait({ to: "open", rules, origin }, (told) => {
    if (told.is !== "opened") return;
    begin(told);
    then();
  });
}

/** With `isToChange`, saving the draft may replace it. */
export function fetchCreature(creature: string, isToChange: boolean, then: (values: Values) => void): void {
  if (!current.value) return;
  const { id, draft } = current.value;
  askAndWait({ to: "fetch", rules: draft.rules, creature }, (told) => {
    if (told.is !== "fetched") return;
    if (isToChange) noteDigests(id, told.digests);
    then(told.values);
  });
}

export function save(next?: Extract<Ask, { to: "save" }>["next"]): void {
  if (!current.value) return;
  const { id, draft, digests } = current.value;
  askAndWait({ to: "save", draft, digests, next }, (told) => {
    if (told.is !== "saved") return;
    noteDigests(id, told.digests, draft);
    closeDialog();
    if (told.file) download(told.file);
    if (next === "run" || next === "play") {
      state.wantsGmScreen.value = next === "run" || null;
      // The page is about to move on, or to be told why not.
      state.isUnanswered.value = true;
      return;
    }
    state.toast.value = { tone: "info", text: told.text };
    equip();
  });
}

function download({ name, text }: { name: string; text: string }): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

const draft = computed(() => current.value?.draft);

/**
 * Has the server review the draft after each change, and whenever a new socket or a changed pack brings new lists.
 * Gives the function that stops this.
 */
export function keepReviewed(): () => void {
  verdict.value = undefined;
  return effect(() => {
    waiting.delete("review");
    // The problems stay until they are known to be mended, so that nothing jumps about while somebody types.
    verdict.value = { problems: verdict.peek()?.problems ?? [], isSaved: false, hasOdds: true };
    if (!draft.value || toolsets.value.length === 0) return undefined;
    const timer = setTimeout(review, PAUSE_MS);
    return () => clearTimeout(timer);
  });
}

function review(): void {
  if (!current.value) return;
  const { id, draft, digests } = current.value;
  ask({ to: "review", draft, digests }, (told) => {
    if (told.is === "odds" && verdict.value) verdict.value = { ...verdict.value, odds: told };
    if (told.is !== "reviewed") return;
    verdict.value = told;
    noteDigests(id, told.digests, told.isSaved ? draft : undefined);
  });
}

state.edited.subscribe((frame) => {
  for (const { id, hear } of [...waiting.values()]) if (id === frame?.id) hear(frame.told);
});
