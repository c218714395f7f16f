import type { ComponentChild, VNode } from "preact";
import { plainSpan, type Span, type Text } from "../../../views/text.ts";

export function Prose({ text }: { text: Text }): VNode {
  return (
    <div class="prose">
      {text.map(({ spans, style }) => (
        <p class={spans.length === 0 ? "gap" : style}>{spans.map(styled)}</p>
      ))}
    </div>
  );
}

function styled(span: Span): ComponentChild {
  let shown: ComponentChild = plainSpan(span);
  if (span.code) shown = <code>{shown}</code>;
  if (span.struck) shown = <s>{shown}</s>;
  return span.strong ? <strong>{shown}</strong> : shown;
}
