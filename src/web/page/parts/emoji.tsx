import type { VNode } from "preact";
import { useState } from "preact/hooks";

export function emojiAddress(emoji: string): string {
  return `emoji/${encodeURIComponent(emoji)}.svg`;
}

/** In the same art as the map, or else in the device's own. It is an ornament: the words beside it say the same. */
export function Emoji({ of }: { of: string }): VNode {
  const [missing, setMissing] = useState("");
  return (
    <span class="emoji" aria-hidden="true">
      {missing === of ? of : <img src={emojiAddress(of)} alt="" draggable={false} onError={() => setMissing(of)} />}
    </span>
  );
}
