// The drafts that this browser keeps. Every change is stored at once, so a reload or an ended link loses nothing.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Draft } from "../../../../editor/draft.ts";
import type { Work } from "../../../editor/protocol.ts";
import { DRAFTS, remembered } from "../../model/memory.ts";

export interface Kept extends Work {
  readonly id: number;
  readonly desk: string;
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
  /** It holds work that no pack has. */
  readonly isUnsaved: boolean;
}

const MOST_UNDOS = 50;

/** Those of all desks. A desk's first is the one that is open. */
const all = remembered<readonly Kept[]>(DRAFTS, []);
const desk = signal("");
/** The gesture that the last change was part of, such as a stroke of the mouse or the typing into one box. */
let lastGesture: string | undefined;

export const drafts: ReadonlySignal<readonly Kept[]> = computed(() =>
  all.value.filter((each) => each.desk === desk.value),
);
export const current: ReadonlySignal<Kept | undefined> = computed(() => drafts.value[0]);

export function sitAt(name: string): void {
  desk.value = name;
}

/** Opens a draft. The one that was open is kept only if it has unsaved work, and then loses its undo history. */
export function resume(kept: Kept): void {
  const others = all.value.flatMap((each) => {
    if (each.desk !== desk.value) return each;
    return each.id !== kept.id && each.isUnsaved ? { ...each, past: [], future: [] } : [];
  });
  all.value = [kept, ...others];
}

export function begin({ draft, digests }: Work): void {
  resume({ id: Date.now(), desk: desk.value, draft, digests, past: [], future: [], isUnsaved: false });
}

export function discard(): void {
  all.value = all.value.filter((each) => each !== current.value);
}

/** Changes of the same `gesture` in a row are undone together. */
export function change(edit: (draft: Draft) => Draft, gesture?: string): void {
  update((kept) => {
    const draft = edit(kept.draft);
    if (JSON.stringify(draft) === JSON.stringify(kept.draft)) return {};
    const past = gesture && gesture === lastGesture ? kept.past : [...kept.past, kept.draft].slice(-MOST_UNDOS);
    lastGesture = gesture;
    return { draft, past, future: [], isUnsaved: true };
  });
}

export function undo(): void {
  lastGesture = undefined;
  update(({ draft, past, future }) => {
    const earlier = past.at(-1);
    return earlier ? { draft: earlier, past: past.slice(0, -1), future: [draft, ...future], isUnsaved: true } : {};
  });
}

export function redo(): void {
  lastGesture = undefined;
  update(({ draft, past, future: [later, ...future] }) =>
    later ? { draft: later, past: [...past, draft], future, isUnsaved: true } : {},
  );
}

/**
 * Notes the entries that a draft may replace from now on. `saved` is the version of the draft that a pack holds, if
 * any.
 */
export function noteDigests(id: number, digests: readonly string[], saved?: Draft): void {
  update(
    (kept) => ({
      digests: [...new Set([...kept.digests, ...digests])],
      isUnsaved: kept.isUnsaved && JSON.stringify(saved) !== JSON.stringify(kept.draft),
    }),
    id,
  );
}

function update(changed: (kept: Kept) => Partial<Kept>, id = current.value?.id): void {
  all.value = all.value.map((each) => (each.id === id ? { ...each, ...changed(each) } : each));
}
