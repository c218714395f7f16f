import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { EditorFrame } from "../../editor/protocol.ts";
import { current, sitAt } from "./model/drafts.ts";
import { equip, toolset, toolsets } from "./model/requests.ts";
import { DraftPicker } from "./picker.tsx";
import { Workbench } from "./workbench.tsx";

/** The editor opens with the draft that was last worked on. Each new socket brings a new `seat`. */
export function Editor({ seat }: { seat: Extract<EditorFrame, { kind: "editor" }> }): VNode {
  const [wantsPicker, setWantsPicker] = useState(false);
  useLayoutEffect(() => {
    sitAt(seat.desk);
    equip();
  }, [seat]);
  if (toolsets.value.length === 0) return <main />;
  if (wantsPicker || !current.value || !toolset.value)
    return <DraftPicker isHost={seat.isHost} onOpened={() => setWantsPicker(false)} />;
  return <Workbench kept={current.value} toolset={toolset.value} onLeave={() => setWantsPicker(true)} />;
}
