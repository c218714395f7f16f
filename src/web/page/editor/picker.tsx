import type { VNode } from "preact";
import type { DraftSource } from "../../../editor/draft.ts";
import { homeAddress } from "../model/address.ts";
import { isBusy } from "../model/state.ts";
import { word } from "../model/words.ts";
import { Button, IconButton } from "../parts/buttons.tsx";
import { SearchList } from "../parts/search-list.tsx";
import { drafts, resume } from "./model/drafts.ts";
import { open, term, toolsets } from "./model/requests.ts";
import { take } from "./model/tools.ts";

const BLANKS = [
  { from: "dungeon", icon: "🏰" },
  { from: "field", icon: "🌳" },
] as const;

/** Where a draft is begun, or taken up again. */
export function DraftPicker({ isHost, onOpened }: { isHost: boolean; onOpened(): void }): VNode {
  const opened = (tool: "room" | "select") => () => {
    take({ is: tool });
    onOpened();
  };
  const begin = (rules: string, origin: DraftSource) =>
    open(rules, origin, opened(origin.from === "dungeon" ? "room" : "select"));
  const entries = (from: "encounters" | "maps") =>
    toolsets.value.flatMap(({ rules, [from]: all }) =>
      all.map((each) => ({ ...each, id: `${rules} ${each.id}`, rules, name: each.id })),
    );
  return (
    <main class="front draft-picker">
      <div class="named">
        <h1 tabIndex={-1} data-focus>
          {word("editor")}
        </h1>
        {isHost && <IconButton icon="🏠" label={word("home")} onClick={() => location.assign(homeAddress())} />}
      </div>
      {drafts.value.length > 0 && <h2>{term("drafts")}</h2>}
      <div class="cards">
        {drafts.value.map((kept) => (
          <Button
            key={kept.id}
            look="card"
            icon="✏️"
            label={kept.draft.name || word("editor")}
            note={[
              toolsets.value.find(({ rules }) => rules === kept.draft.rules)?.label,
              kept.isUnsaved && term("unsaved"),
            ]
              .filter(Boolean)
              .join(" · ")}
            onClick={() => {
              resume(kept);
              opened("select")();
            }}
          />
        ))}
      </div>
      <h2>{term("new")}</h2>
      <div class="cards books">
        {toolsets.value.flatMap(({ rules, label, shape }) =>
          BLANKS.map(({ from, icon }) => (
            <Button
              key={`${rules} ${from}`}
              look="card"
              icon={icon}
              label={`${term(from)} (${label})`}
              note={`${term(`${from}-about`)} ${term(shape)}`}
              isBusy={isBusy.value}
              onClick={() => begin(rules, { from })}
            />
          )),
        )}
      </div>
      {(["encounters", "maps"] as const).map((from) => (
        <details key={from}>
          <summary>{term(`open-${from}`)}</summary>
          <div class="stack">
            <SearchList
              entries={entries(from)}
              isBusy={isBusy.value}
              onPick={({ rules, name }) => begin(rules, { from, name })}
            />
          </div>
        </details>
      ))}
    </main>
  );
}
