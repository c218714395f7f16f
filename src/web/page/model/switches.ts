// The switches of the settings. Those for sound make one at once, since a browser stays silent until a tap has started
// a sound.

import { playSound } from "./sound.ts";
import { closeDialog, shownTable, showsGmScreen, state } from "./state.ts";
import { spokenOf } from "./telling.ts";
import { hush, readAloud } from "./voice.ts";

export function toggleSound(): void {
  state.hasSound.value = !state.hasSound.value;
  playSound("tap");
}

export function toggleVoice(): void {
  state.readsAloud.value = !state.readsAloud.value;
  hush();
  if (!shownTable.value) return;
  const { tale, question } = spokenOf(shownTable.value, state.story.value);
  readAloud(`${tale}\n${question}`);
}

/** A choice that matches the table's own default is not remembered, so that later tables follow their defaults. */
export function toggleGmScreen(): void {
  const isWanted = !showsGmScreen.value;
  state.wantsGmScreen.value = isWanted === shownTable.value?.gm?.isWanted ? null : isWanted;
  closeDialog();
}
