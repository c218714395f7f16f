import type { VNode } from "preact";
import { useState } from "preact/hooks";

export function emojiAddress(emoji: string): string {
  return `emoji/${encodeURIComponent(emoji)}.svg`;
}

/**
 * An emoji in the same art as the map, or in the device's font if there is no such image. Without a label, a screen
 * reader skips it. A lazy one is fetched only when it is about to come into view.
 */
export function Emoji({ of, label, isLazy }: { of: string; label?: string; isLazy?: boolean }): VNode {
  const [missing, setMissing] = useState("");
  return (
    <span class="emoji" role="img" aria-label={label} aria-hidden={!label}>
      {missing === of ? (
        of
      ) : (
        <img
          loading={isLazy ? "lazy" : undefined}
          src={emojiAddress(of)}
          alt=""
          draggable={false}
          onError={() => setMissing(of)}
        />
      )}
    </span>
  );
}
