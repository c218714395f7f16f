import type { VNode } from "preact";
import type { Choice } from "../../../views/message.ts";
import { tap } from "../model/session.ts";
import { isBusy } from "../model/state.ts";
import { Emoji } from "./emoji.tsx";

/** The `main` button is the one large one. A `card` has room for a note, and a `tile` or `chip` has none. */
type Look = "main" | "card" | "tile" | "chip";

interface ButtonProps extends Omit<Choice, "id"> {
  readonly look: Look;
  readonly isPressed?: boolean;
  /** Unlike `disabled`, it keeps the focus. */
  readonly isBusy?: boolean;
  onClick(): void;
}

/** Such as a face to pick. */
const ONLY_EMOJI = /^\p{Extended_Pictographic}[^\p{L}\p{N}\s]*$/u;

export function Button({ look, icon, label, note, style, isPressed, isBusy, onClick }: ButtonProps): VNode {
  const hasRoom = look === "main" || look === "card";
  if (ONLY_EMOJI.test(label)) return <IconButton icon={label} label={label} isBusy={isBusy} onClick={onClick} />;
  return (
    <button
      type="button"
      class={`button ${look}`}
      data-style={style}
      data-focus={look === "main" || undefined}
      title={hasRoom ? undefined : note}
      aria-pressed={isPressed}
      aria-disabled={isBusy || undefined}
      onClick={onClick}
    >
      {icon && <Emoji of={icon} isLazy={look === "card"} />}
      <span class="words">
        <span class="label">{label}</span> {hasRoom && note && <span class="note">{note}</span>}
      </span>
    </button>
  );
}

export function ChoiceButton({ choice, look }: { choice: Choice; look: Look }): VNode {
  return <Button {...choice} look={look} isBusy={isBusy.value} onClick={() => tap(choice.id)} />;
}

export function IconButton(
  props: { icon: string } & Pick<ButtonProps, "label" | "isPressed" | "isBusy" | "onClick">,
): VNode {
  const { icon, label, isPressed, isBusy, onClick } = props;
  return (
    <button
      type="button"
      class="round"
      title={label}
      aria-label={label}
      aria-pressed={isPressed}
      aria-disabled={isBusy || undefined}
      onClick={onClick}
    >
      <Emoji of={icon} />
    </button>
  );
}
