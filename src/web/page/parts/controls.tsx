import type { VNode } from "preact";
import type { Choice, Control } from "../../../views/message.ts";
import type { Note } from "../../protocol.ts";
import { isWay } from "../model/aiming.ts";
import { ChoiceButton } from "./buttons.tsx";
import { Prose } from "./prose.tsx";

/** A choice that has a note or leads the story on is shown as a card, and any other as a chip. */
export function Choices({ choices }: { choices: readonly Choice[] }): VNode {
  const cards = [...choices.filter(isWay), ...choices.filter((choice) => choice.note && !isWay(choice))];
  const chips = choices.filter((choice) => !cards.includes(choice));
  return (
    <>
      {cards.length > 0 && (
        <div class="cards">
          {cards.map((choice) => (
            <ChoiceButton key={choice.label} choice={choice} look="card" />
          ))}
        </div>
      )}
      {chips.length > 0 && (
        <div class="chips">
          {chips.map((choice) => (
            <ChoiceButton key={choice.label} choice={choice} look="chip" />
          ))}
        </div>
      )}
    </>
  );
}

function Controls({ controls }: { controls: readonly Control[] }): VNode {
  return (
    <>
      {controls.map((control) =>
        "buttons" in control ? (
          <Choices choices={control.buttons} />
        ) : (
          <section class="stack">
            <h2>{control.menu}</h2>
            <Choices choices={control.entries} />
          </section>
        ),
      )}
    </>
  );
}

export function NoteView({ note }: { note: Note }): VNode {
  return (
    <div class="stack">
      {note.text.length > 0 && <Prose text={note.text} />}
      <Controls controls={note.controls} />
    </div>
  );
}
