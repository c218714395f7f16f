import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { VNode } from "preact";

import type { Language } from "../../../engine/language.ts";
import type { Choice, Form } from "../../../views/message.ts";
import type { Text } from "../../../views/words/text.ts";
import type { Frame, Note, Step, Table } from "../../protocol.ts";
import type { Aiming, Menu } from "./aiming.ts";
import type { Status } from "./connection.ts";
import { remembered } from "./memory.ts";
import type { Shot } from "./shots.ts";

export type Screen =
  Extract<Frame, { kind: "home" | "door" | "table" | "editor" | "denied" }> | { readonly kind: "blank" };
export type Invitation = Extract<Frame, { kind: "invitation" }>;

export type Dialog =
  | { readonly kind: "notes"; readonly notes: readonly Note[] }
  | { readonly kind: "menu"; readonly menu: Menu }
  | { readonly kind: "form"; readonly form: Form }
  /** Code that is loaded later brings its own. */
  | { readonly kind: "own"; readonly title: string; readonly body: VNode }
  | { readonly kind: "settings" | "story" | "invitation" };

/** All that the page knows. Components only read it, and the functions of this folder change it. */
export const state = {
  status: signal<Status>("connecting"),
  /** The present, as the server has last told it. */
  screen: signal<Screen>({ kind: "blank" }),
  /** What is being played out on the way to the present. */
  shot: signal<Shot | undefined>(),
  /** The steps that have been shown, the oldest first. */
  story: signal<readonly Step[]>([]),
  aiming: signal<Aiming>({}),
  isUnanswered: signal(false),
  /** The buttons have only just changed, so a tap now was probably meant for the earlier ones, and is ignored. */
  isSettling: signal(false),
  dialog: signal<Dialog | undefined>(),
  toast: signal<(Pick<Note, "tone" | "text"> & { readonly isAside?: boolean }) | undefined>(),
  /** What a screen reader is to say next. */
  news: signal<Text>([]),
  invitation: signal<Invitation | undefined>(),
  /** The latest answer to the editor. */
  edited: signal<Extract<Frame, { kind: "edited" }> | undefined>(),
  /** Whom the GM can add, once that has been asked. */
  enemies: signal<readonly Choice[] | undefined>(),

  language: remembered<Language | null>("language", null),
  hasSound: remembered("sound", false),
  readsAloud: remembered("aloud", false),
  /** Whether the GM wants their screen. With `null`, the table's `gm.isWanted` decides. */
  wantsGmScreen: remembered<boolean | null>("gm-screen", null),
  /**
   * The fragment of the table that the GM is looking at as the players see it. It is remembered, so that a reload does
   * not show the secrets.
   */
  lookingAt: remembered<string | null>("looking", null),
};

/** The table as it is shown, which lags behind the present while steps are played out. */
export const shownTable: ReadonlySignal<Table | undefined> = computed(() => {
  const screen = state.screen.value;
  return state.shot.value?.table ?? (screen.kind === "table" ? screen.table : undefined);
});

export const showsGmScreen: ReadonlySignal<boolean> = computed(() => {
  const gm = shownTable.value?.gm;
  return gm !== undefined && (state.wantsGmScreen.value ?? gm.isWanted);
});

export const isBusy: ReadonlySignal<boolean> = computed(
  () => state.status.value !== "open" || state.isUnanswered.value || state.isSettling.value,
);

export const SETTLING_MS = 350;
let settling: ReturnType<typeof setTimeout> | undefined;

export function settle(): void {
  state.isSettling.value = true;
  clearTimeout(settling);
  settling = setTimeout(() => {
    state.isSettling.value = false;
  }, SETTLING_MS);
}

export function openDialog(dialog: Dialog): void {
  state.dialog.value = dialog;
}

export function closeDialog(): void {
  state.dialog.value = undefined;
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
