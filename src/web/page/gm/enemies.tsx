import { effect, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { spotName } from "../../../geometry/place.ts";
import type { Choice } from "../../../views/message.ts";
import { askForEnemies, tap } from "../model/session.ts";
import { pieceAt } from "../model/sites.ts";
import { isBusy, openDialog, shownTable, state } from "../model/state.ts";
import { word } from "../model/words.ts";
import { Button } from "../parts/buttons.tsx";
import { SearchList } from "../parts/search-list.tsx";

/** Options of `/spawn`. One that is empty is not given. */
type Options = Readonly<Partial<Record<"hidden" | "ally" | "champion", string>>>;

interface Addition extends Choice {
  readonly options: Options;
}

/** Another of the same takes one tap. */
export const lastAdded = signal<Addition | undefined>();

// The next table may be of another game.
effect(() => {
  if (state.screen.value.kind !== "table") lastAdded.value = undefined;
});

export function openEnemies(): void {
  openDialog({ kind: "own", title: word("gm-add"), body: <Enemies /> });
}

/** At the selected place if nobody stands there, and otherwise where the map starts its enemies. */
export function addEnemy(addition: Addition): void {
  const { gm, map, pieces = [] } = shownTable.value ?? {};
  if (!gm || !map) return;
  const { at } = state.aiming.value;
  const isFree = at && pieceAt(at, pieces, map.board)?.down !== false;
  const given = Object.entries({ enemy: addition.id, at: isFree ? spotName(at) : "", ...addition.options });
  lastAdded.value = addition;
  tap(gm.spawn, Object.fromEntries(given.filter(([, value]) => value)));
}

function Enemies(): VNode {
  const [options, setOptions] = useState<Options>({});
  useEffect(askForEnemies, [state.status.value]);
  const enemies = state.enemies.value;
  const chip = (option: keyof Options, { id: value, icon, label }: Choice) => (
    <Button
      look="chip"
      icon={icon}
      label={label}
      isPressed={options[option] === value}
      onClick={() => setOptions({ ...options, [option]: options[option] === value ? "" : value })}
    />
  );
  // The label is kept for the tile that adds another of the same, so it says whether they will be hidden.
  const add = (enemy: Choice) =>
    addEnemy({ ...enemy, label: options.hidden ? `${enemy.label}, ${word("gm-hidden")}` : enemy.label, options });
  return (
    <div class="stack enemies">
      <fieldset class="chips" aria-label={word("gm-as")}>
        {chip("hidden", { id: "true", icon: "🙈", label: word("gm-hidden") })}
        {chip("ally", { id: "true", icon: "🤝", label: word("gm-ally") })}
        {shownTable.value?.gm?.champions.map((champion) => chip("champion", champion))}
      </fieldset>
      {enemies && <SearchList entries={enemies} isBusy={isBusy.value} onPick={add} />}
    </div>
  );
}
