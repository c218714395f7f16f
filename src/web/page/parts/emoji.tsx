import type { VNode } from "preact";
import { useState } from "preact/hooks";

export function emojiAddress(emoji: string): string {
  return `emoji/${encodeURIComponent(emoji)}.svg`;
}

/** In the same art as the map, or else in the device's own. Without a label it is only an ornament. */
export function Emoji({ of, label }: { of: string; label?: string }): VNode {
  const [missing, setMissing] = useState("");
  return (
    <span class="emoji" role="img" aria-label={label} aria-hidden={!label}>
      {missing === of ? of : <img src={emojiAddress(of)} alt="" draggable={false} onError={() => setMissing(of)} />}
    </span>
  );
}
