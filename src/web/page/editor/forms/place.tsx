import type { VNode } from "preact";
import type { Enemy, FormField, TerrainBrush } from "../../../../editor/draft.ts";
import type { Dab } from "../../../../engine/game/mapping.ts";
import type { Spot } from "../../../../engine/game/scene.ts";
import { spotName } from "../../../../geometry/place.ts";
import { isSame } from "../../model/sites.ts";
import { closeDialog } from "../../model/state.ts";
import { Button, IconButton } from "../../parts/buttons.tsx";
import { Emoji } from "../../parts/emoji.tsx";
import { change } from "../model/drafts.ts";
import { brushOf, dabsAt, isDoor, repainted, valueAt, withEnemy, withValue } from "../model/edits.ts";
import { labelOf, spotsOf, stockOf } from "../model/looks.ts";
import { term } from "../model/requests.ts";
import { type Tool, take } from "../model/tools.ts";
import { Boxes } from "./boxes.tsx";
import { changeCreature, copyCreature } from "./creatures.tsx";
import { Problems, type Shown, showForm } from "./dialog.tsx";

/** The boxes of an enemy that are in view at once. */
const USUAL = ["hidden", "round", "door"];

/** Whoever stands on a place, and all that it holds. */
export function showPlace(spot: Spot): void {
  showForm(spotName(spot), (shown) => {
    const enemy = shown.draft.enemies.find(({ at }) => at === spotName(spot));
    const dabs = dabsAt(shown.draft, spot);
    return (
      <>
        {enemy && <EnemyForm {...shown} enemy={enemy} />}
        {dabs.map((dab) => (
          <DabForm key={dab.brush} {...shown} spot={spot} dab={dab} />
        ))}
        {!enemy && dabs.length === 0 && <p>{term("bare")}</p>}
        <Problems />
      </>
    );
  });
}

function Heading({ icon, label, onRemove }: { icon?: string; label: string; onRemove(): void }): VNode {
  return (
    <div class="named">
      {icon && <Emoji of={icon} />}
      <h3>{label}</h3>
      <IconButton icon="🗑️" label={`${term("remove")}: ${label}`} onClick={onRemove} />
    </div>
  );
}

function EnemyForm({ draft, toolset, enemy }: Shown & { enemy: Enemy }): VNode {
  const { at, kind, values } = enemy;
  const doors = spotsOf(draft)
    .filter((spot) => isDoor(toolset, dabsAt(draft, spot)))
    .map(spotName);
  const fields = toolset.fields.enemy.map(
    (field): FormField =>
      field.path[0] === "door" ? { ...field, kind: "pick", options: doors.map((id) => ({ id, label: id })) } : field,
  );
  const boxes = (isUsual: boolean) => (
    <Boxes
      fields={fields.filter(({ path: [name = ""] }) => USUAL.includes(name) === isUsual)}
      values={values}
      onChange={({ path }, value) =>
        change(
          (old) => withEnemy(old, at, (each) => ({ ...each, values: withValue(each.values, path, value) })),
          `${at} ${path}`,
        )
      }
    />
  );
  const goOn = (tool: Tool) => () => {
    take(tool);
    closeDialog();
  };
  const remove = () => {
    change((old) => withEnemy(old, at, () => []));
    closeDialog();
  };
  const isOwn = typeof kind === "number" || toolset.creatures.some(({ id, isOwn }) => id === kind && isOwn);
  return (
    <>
      <Heading icon={stockOf(draft, toolset, kind).icon} label={labelOf(draft, toolset, enemy)} onRemove={remove} />
      <div class="chips">
        <Button look="chip" icon="🚶" label={term("move")} onClick={goOn({ is: "move", from: at })} />
        <Button
          look="chip"
          icon="👥"
          label={term("more-alike")}
          onClick={goOn({ is: "enemy", kind, values: withValue(values, ["name"], undefined) })}
        />
        {isOwn && <Button look="chip" icon="✏️" label={term("change-creature")} onClick={() => changeCreature(kind)} />}
        {!isOwn && <Button look="chip" icon="✏️" label={term("copy-creature")} onClick={() => copyCreature(kind, at)} />}
      </div>
      {boxes(true)}
      <details>
        <summary>{term("more")}</summary>
        {boxes(false)}
      </details>
    </>
  );
}

function DabForm({ toolset, spot, dab }: Shown & { spot: Spot; dab: Dab }): VNode {
  const brush: Partial<TerrainBrush> = brushOf(toolset, dab) ?? {};
  const replace = (next: Dab | [], gesture?: string) =>
    change(
      (old) =>
        repainted(old, toolset, (dabs, each) =>
          isSame(each, spot) ? dabs.flatMap((other) => (other.brush === dab.brush ? next : other)) : dabs,
        ),
      gesture,
    );
  const set = ({ path }: FormField, value: unknown) => {
    // A lock or a key with no name is a plain one.
    const plain = valueAt(brush.ground ?? {}, path) === true || undefined;
    replace({ ...dab, ground: withValue(dab.ground, path, value ?? plain) }, `${spotName(spot)} ${path}`);
  };
  return (
    <>
      <Heading icon={brush.icon} label={brush.label ?? dab.brush} onRemove={() => replace([])} />
      <Boxes fields={brush.fields ?? []} values={dab.ground} onChange={set} />
    </>
  );
}
