import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { invite } from "../model/session.ts";
import { type Invitation as Invited, openDialog, state } from "../model/state.ts";
import { word } from "../model/words.ts";
import { Button } from "./buttons.tsx";

/** The way in for other devices. It is asked for when it is first shown. */
export function Invitation(): VNode | null {
  const [invitation, status] = [state.invitation.value, state.status.value];
  useEffect(invite, [status, invitation]);
  if (!invitation) return null;
  const { address, modules, isLocal } = invitation;
  return (
    <div class="invitation">
      {!isLocal && <Code modules={modules} />}
      <div class="stack">
        <p>{word(isLocal ? "invite-local" : "invite-scan")}</p>
        <input
          readOnly
          aria-label={word("invite-link")}
          value={address}
          onFocus={(event) => event.currentTarget.select()}
        />
      </div>
    </div>
  );
}

function Code({ modules }: Pick<Invited, "modules">): VNode {
  const squares = modules.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="code" role="img" aria-label={word("invite-code")} viewBox={`0 0 ${modules.length} ${modules.length}`}>
      <path d={squares.join("")} />
    </svg>
  );
}

export function InviteButton({ look }: { look: "card" | "tile" | "chip" }): VNode {
  return <Button look={look} icon="✉️" label={word("invite")} onClick={() => openDialog({ kind: "invitation" })} />;
}
