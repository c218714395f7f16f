// The forms that are about the whole draft.

import type { VNode } from "preact";
import type { Draft, FormField } from "../../../../editor/draft.ts";
import { LONGEST_SIDE } from "../../../../geometry/place.ts";
import { LARGEST_PARTY, LONGEST_NAME } from "../../../protocol.ts";
import { closeDialog, isBusy } from "../../model/state.ts";
import { Button } from "../../parts/buttons.tsx";
import { Prose } from "../../parts/prose.tsx";
import { change, discard } from "../model/drafts.ts";
import { resized, valueAt, withValue } from "../model/edits.ts";
import { labelOf, REACH, sizeOf, textOf } from "../model/looks.ts";
import { save, term, verdict } from "../model/requests.ts";
import { take } from "../model/tools.ts";
import { Boxes, Pick } from "./boxes.tsx";
import { Problems, type Shown } from "./dialog.tsx";

const SIDES = Array.from({ length: LONGEST_SIDE - 1 }, (_, index) => `${index + 2}`).map((id) => ({ id, label: id }));

function setIn(part: "map" | "encounter"): (field: { path: readonly string[] }, value: unknown) => void {
  return ({ path }, value) =>
    change((old) => ({ ...old, [part]: withValue(old[part], path, value) }), `${part} ${path}`);
}

export function MapForm({ draft, toolset }: Shown): VNode {
  const size = sizeOf(draft);
  const throwAway = () => {
    discard();
    closeDialog();
  };
  return (
    <>
      <div class="boxes">
        {(["name", "pack"] as const).map((part) => (
          <label key={part} data-kind="text">
            {term(part)}
            <input
              maxLength={LONGEST_NAME}
              autocomplete="off"
              list={part === "pack" ? "packs" : undefined}
              value={draft[part]}
              onInput={({ currentTarget: { value } }) => change((old) => ({ ...old, [part]: value }), part)}
            />
          </label>
        ))}
        {(["columns", "rows"] as const).map((side) => (
          <Pick
            key={side}
            isRequired
            label={term(side)}
            options={SIDES}
            value={`${size[side]}`}
            onPick={(id) => change((old) => resized(old, toolset, { ...size, [side]: Number(id) }))}
          />
        ))}
      </div>
      <datalist id="packs">
        {toolset.packs.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Boxes fields={toolset.fields.map} values={draft.map} onChange={setIn("map")} />
      <Problems />
      <SaveCard icon="📥" name="download" next="download" />
      <details>
        <summary>{term("discard")}</summary>
        <Button look="chip" style="bad" icon="🗑️" label={term("discard-sure")} onClick={throwAway} />
      </details>
    </>
  );
}

export function GoalForm({ draft, toolset }: Shown): VNode {
  const subject = (isAlly: boolean) => {
    const side = draft.enemies.filter(({ values }) => Boolean(values.ally) === isAlly);
    const pick = (at: string) => (old: Draft) => ({
      ...old,
      enemies: old.enemies.map((each) =>
        Boolean(each.values.ally) === isAlly ? { ...each, isGoal: each.at === at || undefined } : each,
      ),
    });
    return (
      <Pick
        label={term(isAlly ? "protect" : "defeat")}
        options={side.map((enemy) => ({ id: enemy.at, label: `${labelOf(draft, toolset, enemy)} (${enemy.at})` }))}
        value={side.find(({ isGoal }) => isGoal)?.at ?? ""}
        onPick={(at) => change(pick(at))}
      />
    );
  };
  const flag = textOf(valueAt(draft.encounter, REACH));
  const plant = () => {
    take({ is: "flag" });
    closeDialog();
  };
  return (
    <>
      <p>{term("goal-about")}</p>
      <div class="boxes">
        {subject(false)}
        {subject(true)}
      </div>
      <div class="chips">
        <Button look="chip" icon="🚩" label={flag ? `${term("reach")}: ${flag}` : term("reach")} onClick={plant} />
        {flag && (
          <Button
            look="chip"
            icon="🗑️"
            label={term("remove")}
            onClick={() => setIn("encounter")({ path: REACH }, undefined)}
          />
        )}
      </div>
      <Boxes fields={toolset.fields.encounter} values={draft.encounter} onChange={setIn("encounter")} />
      <Problems />
    </>
  );
}

export function OddsForm({ draft, toolset }: Shown): VNode {
  const party: FormField = {
    path: ["party"],
    label: term("party"),
    kind: "list",
    options: toolset.heroes,
    most: LARGEST_PARTY,
  };
  const { odds, hasOdds = true, problems = [] } = verdict.value ?? {};
  return (
    <>
      <Problems />
      <Boxes
        fields={[party]}
        values={{ party: draft.party }}
        onChange={(_, ids) => change((old) => ({ ...old, party: ids as string[] }))}
      />
      <div role="status">
        {odds ? <Prose text={odds.text} /> : problems.length === 0 && <p>{term(hasOdds ? "working" : "no-enemies")}</p>}
      </div>
    </>
  );
}

export function PlayForm(): VNode {
  return (
    <>
      <Problems />
      <SaveCard icon="🎭" name="run" next="run" />
      <SaveCard icon="🤖" name="against-bot" next="play" />
    </>
  );
}

/** Saves the draft, and goes on to what is `next`. */
function SaveCard({
  icon,
  name,
  next,
}: {
  icon: string;
  name: "download" | "run" | "against-bot";
  next: Parameters<typeof save>[0];
}): VNode {
  return (
    <Button
      look="card"
      icon={icon}
      label={term(name)}
      note={term(`${name}-about`)}
      isBusy={isBusy.value}
      onClick={() => save(next)}
    />
  );
}
