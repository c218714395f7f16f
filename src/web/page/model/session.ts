// What the page does with each frame, and all that it sends.

import { batch } from "@preact/signals";
import type { Language } from "../../../engine/language.ts";
import { plainText } from "../../../views/words/text.ts";
import type { EditorInput } from "../../editor/protocol.ts";
import type { Frame } from "../../protocol.ts";
import { forgetDoor, fragment, lastOwnFragment, passKnownDoor, rememberDoor, socketAddress } from "./address.ts";
import { Connection } from "./connection.ts";
import { present, stopPlaying } from "./playback.ts";
import { playSound } from "./sound.ts";
import { closeDialog, isBusy, openDialog, type Screen, settle, state } from "./state.ts";
import { hush, readAloud } from "./voice.ts";
import { ownLanguage } from "./words.ts";

/** An answer of one line, no longer than this and with no buttons, needs no dialog. */
const LONGEST_TOAST = 160;

const connection = new Connection({
  dial: () => new WebSocket(socketAddress()),
  hello: () => ({ kind: "hello", fragment: fragment(), language: ownLanguage.value, asPlayers: isLookingAsPlayers() }),
  receive: (frame) => batch(() => receive(frame)),
  statusChanged(status) {
    state.status.value = status;
    // An answer that was on its way is lost with its socket. The next table shows whether the tap had acted.
    state.isUnanswered.value = false;
  },
});

export function start(): void {
  const wake = () => {
    if (fragment() && !document.hidden) connection.wake();
  };
  addEventListener("hashchange", () => (fragment() ? followLink() : location.reload()));
  addEventListener("online", wake);
  addEventListener("offline", wake);
  document.addEventListener("visibilitychange", wake);
  if (fragment()) followLink();
}

function followLink(): void {
  show({ kind: "blank" });
  closeDialog();
  hush();
  state.story.value = [];
  state.invitation.value = undefined;
  connection.open();
}

function show(screen: Screen): void {
  stopPlaying();
  state.screen.value = screen;
  state.news.value = [];
}

function receive(frame: Frame): void {
  switch (frame.kind) {
    case "home":
    case "editor":
      show(frame);
      break;
    case "door":
      if (!passKnownDoor()) show(frame);
      break;
    case "denied":
      forgetDoor();
      closeDialog();
      show(frame);
      break;
    case "table":
      present(frame);
      break;
    case "answer":
      showAnswer(frame);
      break;
    case "moved":
      if (frame.isKnown) rememberDoor(frame.fragment);
      // The door is left out of the browser's history, so that its back button can lead only to the start page.
      if (state.screen.value.kind === "door") location.replace(`#${frame.fragment}`);
      else location.assign(`#${frame.fragment}`);
      break;
    case "edited":
      state.edited.value = frame;
      break;
    case "enemies":
      state.enemies.value = frame.enemies;
      break;
    case "invitation":
      state.invitation.value = frame;
      break;
  }
}

function showAnswer({ ok, notes, form, isAside }: Extract<Frame, { kind: "answer" }>): void {
  const text = notes.flatMap((note) => note.text);
  const hasControls = notes.some(({ controls }) => controls.length > 0);
  const isBrief = !hasControls && (isAside || (text.length <= 1 && plainText(text).length <= LONGEST_TOAST));
  state.isUnanswered.value = false;
  if (!ok) playSound("refusal");
  readAloud(plainText(text));
  // A form that was refused stays open, with all that was typed into it.
  const keepsForm = !ok && !form && state.dialog.value?.kind === "form";
  if (form) openDialog({ kind: "form", form });
  else if (!keepsForm) state.dialog.value = isBrief ? undefined : { kind: "notes", notes };
  if (text.length > 0 && state.dialog.value?.kind !== "notes")
    state.toast.value = { tone: ok ? "info" : "refusal", text, isAside };
}

export function tap(id: string, texts?: Readonly<Record<string, string>>): void {
  ask(() => connection.tap(id, texts));
}

/**
 * Unlike a button, a place on the map does not change under the finger, so this tap need not wait for the page to
 * settle.
 */
export function tapOnMap(id: string, texts?: Readonly<Record<string, string>>): void {
  state.isSettling.value = false;
  tap(id, texts);
}

/** Without a name, the guest only watches. */
export function enter(name?: string): void {
  ask(() => connection.send({ kind: "enter", name, known: lastOwnFragment() }));
}

function ask(send: () => boolean): void {
  if (isBusy.value || !send()) return;
  state.isUnanswered.value = true;
  state.toast.value = undefined;
  settle();
  hush();
  playSound("tap");
}

/** Says whether it was sent. */
export function edit(input: EditorInput): boolean {
  return connection.send(input);
}

export function invite(): void {
  if (!state.invitation.value) connection.send({ kind: "invite" });
}

export function uninvite(): void {
  if (!connection.send({ kind: "uninvite" })) return;
  state.invitation.value = undefined;
  closeDialog();
}

export function askForEnemies(): void {
  state.enemies.value = undefined;
  connection.send({ kind: "enemies" });
}

export function isLookingAsPlayers(): boolean {
  return state.lookingAt.value === fragment();
}

/** It connects afresh, so that nothing of the GM's view stays on a page that the players look at. */
export function lookAsPlayers(isLooking: boolean): void {
  state.lookingAt.value = isLooking ? fragment() : null;
  state.toast.value = undefined;
  followLink();
}

export function pickLanguage(language: Language): void {
  state.language.value = language;
  if (fragment()) connection.wake();
}
