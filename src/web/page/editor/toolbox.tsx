import type { VNode } from "preact";
import type { TerrainBrush, Toolset } from "../../../editor/draft.ts";
import { closeDialog } from "../model/state.ts";
import { Button } from "../parts/buttons.tsx";
import { showEnemies } from "./forms/creatures.tsx";
import { type Shown, showForm } from "./forms/dialog.tsx";
import { GoalForm } from "./forms/settings.tsx";
import { stockOf } from "./model/looks.ts";
import { term } from "./model/requests.ts";
import { take, tool } from "./model/tools.ts";

const FLOOR_ICON = "🧹";

/** The brushes are in a dialog on a phone, and beside the map where there is room. */
export function Toolbox({ draft, toolset }: Shown): VNode {
  const held = tool.value;
  const brushIcon = held.is === "brush" ? (held.brush?.icon ?? FLOOR_ICON) : "🖌️";
  const enemyIcon = (held.is === "enemy" && stockOf(draft, toolset, held.kind).icon) || "👹";
  return (
    <div class="toolbox stack">
      <div class="implements">
        <Button
          look="tile"
          icon="👆"
          label={term("select")}
          isPressed={held.is === "select"}
          onClick={() => take({ is: "select" })}
        />
        <Button
          look="tile"
          icon="🏰"
          label={term("room")}
          isPressed={held.is === "room"}
          onClick={() => take({ is: "room" })}
        />
        <Button
          look="tile"
          icon={brushIcon}
          label={term("paint")}
          isPressed={held.is === "brush"}
          onClick={() => showForm(term("paint"), Palette)}
        />
        <Button
          look="tile"
          icon={enemyIcon}
          label={term("enemies")}
          isPressed={held.is === "enemy"}
          onClick={showEnemies}
        />
        <Button
          look="tile"
          icon="🎯"
          label={term("goal")}
          isPressed={held.is === "flag"}
          onClick={() => showForm(term("goal"), GoalForm)}
        />
      </div>
      <Palette toolset={toolset} />
    </div>
  );
}

function Palette({ toolset }: { toolset: Toolset }): VNode {
  const held = tool.value;
  const button = (brush?: TerrainBrush) => (
    <Button
      key={brush?.brush}
      look="tile"
      icon={brush?.icon ?? FLOOR_ICON}
      label={brush?.label ?? term("floor")}
      isPressed={held.is === "brush" && held.brush?.brush === brush?.brush}
      onClick={() => {
        take({ is: "brush", brush });
        closeDialog();
      }}
    />
  );
  return <div class="palette">{[undefined, ...toolset.brushes].map(button)}</div>;
}
