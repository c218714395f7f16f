import type { VNode } from "preact";
import { state } from "../model/state.ts";
import { word } from "../model/words.ts";
import { Prose } from "./prose.tsx";

/** All that has happened, scrolled to its end. */
export function Story(): VNode {
  const steps = state.story.value;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it.
    <section class="story" aria-label={word("story")} tabIndex={0}>
      <div>
        {steps.length === 0 && <p>{word("story-empty")}</p>}
        {steps.map(({ text }) => (
          <Prose text={text} />
        ))}
      </div>
    </section>
  );
}
