// What passes between the editor's page and the server. A refusal comes as an `answer`, like that of a tap.
import type { Draft, DraftSource, Toolset } from "../../editor/draft.ts";
import type { Values } from "../../engine/game/mapping.ts";
import type { Text } from "../../views/words/text.ts";

/** `digests` are those that came with the draft, its creatures and its earlier saves. They say what it may replace. */
export interface Work {
  readonly draft: Draft;
  readonly digests: readonly string[];
}

export type Ask =
  | { readonly to: "equip" }
  | { readonly to: "open"; readonly rules: string; readonly origin: DraftSource }
  | { readonly to: "fetch"; readonly rules: string; readonly creature: string }
  /** Only the latest is answered: with `reviewed`, and then with `odds` if it has an encounter that can be played. */
  | ({ readonly to: "review" } & Work)
  /** With `next`, the pack is then handed out, or the encounter opened with the caller or the bot playing the enemies. */
  | ({ readonly to: "save"; readonly next?: "download" | "run" | "play" } & Work);

export type Told =
  | { readonly is: "toolsets"; readonly toolsets: readonly Toolset[]; readonly words: Readonly<Record<string, string>> }
  | ({ readonly is: "opened" } & Work)
  | { readonly is: "fetched"; readonly values: Values; readonly digests: readonly string[] }
  | {
      readonly is: "reviewed";
      readonly problems: Text;
      readonly digests: readonly string[];
      readonly isSaved: boolean;
      readonly hasOdds: boolean;
    }
  | { readonly is: "odds"; readonly wins?: number; readonly text: Text }
  | {
      readonly is: "saved";
      readonly digests: readonly string[];
      readonly text: Text;
      readonly file?: { readonly name: string; readonly text: string };
    };

/** `id` is the page's own number for a request, and comes back with each answer to it. */
export type EditorInput = { readonly kind: "edit"; readonly id: number; readonly ask: Ask };

export type EditorFrame =
  /** A browser keeps one draft for each `desk`, which is a user on a server. So a later link finds it again. */
  | { readonly kind: "editor"; readonly desk: string; readonly isHost: boolean }
  | { readonly kind: "edited"; readonly id: number; readonly told: Told };
