import type { ComponentType, VNode } from "preact";
import type { Draft, Toolset } from "../../../../editor/draft.ts";
import { openDialog } from "../../model/state.ts";
import { Prose } from "../../parts/prose.tsx";
import { current } from "../model/drafts.ts";
import { toolset, verdict } from "../model/requests.ts";

/** What every part of the editor shows. */
export interface Shown {
  readonly draft: Draft;
  readonly toolset: Toolset;
}

/** Opens a dialog whose body follows the draft. */
export function showForm(title: string, Body: ComponentType<Shown>): void {
  openDialog({ kind: "own", title, body: <Following Body={Body} /> });
}

function Following({ Body }: { Body: ComponentType<Shown> }): VNode | undefined {
  return current.value && toolset.value && <Body draft={current.value.draft} toolset={toolset.value} />;
}

/** Why the draft cannot be saved as it is. */
export function Problems(): VNode {
  const problems = verdict.value?.problems ?? [];
  return (
    <div class="problems" role="status">
      {problems.length > 0 && <Prose text={problems} />}
    </div>
  );
}
