import type { VNode } from "preact";
import type { Draft, Enemy } from "../../../../editor/draft.ts";
import type { Values } from "../../../../engine/game/mapping.ts";
import { closeDialog } from "../../model/state.ts";
import { Button } from "../../parts/buttons.tsx";
import { SearchList } from "../../parts/search-list.tsx";
import { change, current } from "../model/drafts.ts";
import { withValue } from "../model/edits.ts";
import { stockOf } from "../model/looks.ts";
import { fetchCreature, term } from "../model/requests.ts";
import { take } from "../model/tools.ts";
import { Boxes } from "./boxes.tsx";
import { Problems, type Shown, showForm } from "./dialog.tsx";

/** The list to pick the next enemy from, and the way to make one. */
export function showEnemies(): void {
  showForm(term("enemies"), ({ draft, toolset }) => {
    const own = draft.creatures.map(({ id }) => stockOf(draft, toolset, id).label);
    const stock = toolset.creatures.filter(({ id }) => !own.includes(id));
    return (
      <>
        <div class="chips">
          <Button look="chip" icon="✨" label={term("new-creature")} onClick={() => showModels()} />
          {draft.creatures.map(({ id }) => (
            <Button key={id} look="chip" {...stockOf(draft, toolset, id)} onClick={() => showCreature(id)} />
          ))}
        </div>
        <SearchList entries={stock} onPick={({ id }) => place(id)} />
      </>
    );
  });
}

function place(kind: Enemy["kind"]): void {
  take({ is: "enemy", kind, values: {} });
  closeDialog();
}

/** A new creature begins as a copy, so that its form is never empty. */
function showModels(): void {
  showForm(term("model"), ({ toolset }) => (
    <SearchList entries={toolset.creatures} onPick={({ id }) => copyCreature(id)} />
  ));
}

/** The copy takes the place of whoever stands `at`. */
export function copyCreature(name: Enemy["kind"], at?: string): void {
  fetchCreature(String(name), false, ({ name: _, description: __, ...values }) =>
    adopt(values, (enemy) => enemy.at === at),
  );
}

export function changeCreature(kind: Enemy["kind"]): void {
  const own = current.value?.draft.creatures.find(({ id, values }) => id === kind || values.name === kind);
  if (own) showCreature(own.id);
  else fetchCreature(String(kind), true, (values) => adopt(values, (enemy) => enemy.kind === kind));
}

function adopt(values: Values, becomesIt: (enemy: Enemy) => boolean): void {
  const id = Date.now();
  change((old) => ({
    ...old,
    creatures: [...old.creatures, { id, values }],
    enemies: old.enemies.map((enemy) => (becomesIt(enemy) ? { ...enemy, kind: id } : enemy)),
  }));
  showCreature(id);
}

function showCreature(id: number): void {
  showForm(term("creature"), (shown) => <CreatureForm {...shown} id={id} />);
}

function CreatureForm({ draft, toolset, id }: Shown & { id: number }): VNode {
  const values = draft.creatures.find((each) => each.id === id)?.values ?? {};
  const set = (old: Draft, path: readonly string[], value: unknown) => ({
    ...old,
    creatures: old.creatures.map((each) =>
      each.id === id ? { id, values: withValue(each.values, path, value) } : each,
    ),
  });
  const remove = () => {
    change((old) => ({
      ...old,
      creatures: old.creatures.filter((each) => each.id !== id),
      enemies: old.enemies.filter(({ kind }) => kind !== id),
    }));
    take({ is: "select" });
    closeDialog();
  };
  return (
    <>
      <Boxes
        fields={toolset.fields.creature}
        values={values}
        onChange={({ path }, value) => change((old) => set(old, path, value), `${id} ${path}`)}
      />
      <Button look="chip" icon="🗑️" label={term("remove-creature")} onClick={remove} />
      <div class="pinned stack">
        <Problems />
        <Button look="main" icon="📍" label={term("place")} onClick={() => place(id)} />
      </div>
    </>
  );
}
