import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Toolset } from "../../../editor/draft.ts";
import { isBusy, state } from "../model/state.ts";
import { word } from "../model/words.ts";
import { Button, IconButton } from "../parts/buttons.tsx";
import { Problems, showForm } from "./forms/dialog.tsx";
import { MapForm, OddsForm, PlayForm } from "./forms/settings.tsx";
import { type Kept, redo, undo } from "./model/drafts.ts";
import { keepReviewed, save, term, verdict } from "./model/requests.ts";
import { corner, fillsArea, hintOf, tool } from "./model/tools.ts";
import { Sheet } from "./sheet.tsx";
import { Toolbox } from "./toolbox.tsx";

/** The screen on which a draft is worked on. */
export function Workbench({ kept, toolset, onLeave }: { kept: Kept; toolset: Toolset; onLeave(): void }): VNode {
  const { draft, past, future } = kept;
  const [isWhole, setIsWhole] = useState(false);
  useEffect(keepReviewed, []);
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  const toggleArea = () => {
    fillsArea.value = !fillsArea.value;
    corner.value = undefined;
  };
  return (
    <main class="workbench">
      <div class="heading">
        <h1 tabIndex={-1}>{draft.name || word("editor")}</h1>
        <IconButton icon="↩️" label={term("undo")} isBusy={past.length === 0} onClick={undo} />
        <IconButton icon="↪️" label={term("redo")} isBusy={future.length === 0} onClick={redo} />
        <IconButton icon="⚙️" label={term("settings")} onClick={() => showForm(term("settings"), MapForm)} />
        <IconButton icon="📂" label={term("new-or-open")} onClick={onLeave} />
      </div>
      <Sheet draft={draft} toolset={toolset} isWhole={isWhole} />
      <div class="hint">
        <p role="status">{term(hintOf())}</p>
        {tool.value.is === "brush" && (
          <Button look="chip" label={term("area")} isPressed={fillsArea.value} onClick={toggleArea} />
        )}
        <IconButton icon="🔍" label={word("whole-map")} isPressed={isWhole} onClick={() => setIsWhole(!isWhole)} />
      </div>
      <Toolbox draft={draft} toolset={toolset} />
      <Problems />
      <div class="finish">
        <Verdict />
        <Button
          look="chip"
          icon={verdict.value?.isSaved ? "✅" : "💾"}
          label={term(verdict.value?.isSaved ? "saved" : "save")}
          isBusy={isBusy.value}
          onClick={() => save()}
        />
        <Button look="main" label={term("play")} onClick={() => showForm(term("play"), PlayForm)} />
      </div>
    </main>
  );
}

/** How the draft stands, in a word or a figure. A tap tells the rest. */
function Verdict(): VNode {
  const { problems = [], odds, hasOdds = true } = verdict.value ?? {};
  const [icon, label] =
    problems.length > 0
      ? ["⚠️", term("problems")]
      : odds?.wins !== undefined
        ? ["🔮", `${term("wins")} ${odds.wins}/10`]
        : [odds ? "❓" : hasOdds ? "⏳" : "🔮", term("odds")];
  const title = term(problems.length > 0 ? "problems" : "odds");
  return (
    <Button
      look="chip"
      style={problems.length > 0 ? "bad" : undefined}
      icon={icon}
      label={label}
      onClick={() => showForm(title, OddsForm)}
    />
  );
}

/** In a dialog, these keys are those of the box that is being typed into. */
function onKeyDown(event: KeyboardEvent): void {
  if (state.dialog.value) return;
  if (event.key === "Escape") corner.value = undefined;
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
}
