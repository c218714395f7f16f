import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Form } from "../../../views/message.ts";
import { plainText } from "../../../views/words/text.ts";
import type { Note } from "../../protocol.ts";
import { homeAddress } from "../model/address.ts";
import { tap, uninvite } from "../model/session.ts";
import { closeDialog, type Dialog, isBusy, openDialog, shownTable, showsGmScreen, state } from "../model/state.ts";
import { toggleGmScreen, toggleSound, toggleVoice } from "../model/switches.ts";
import { canReadAloud } from "../model/voice.ts";
import { word } from "../model/words.ts";
import { Button, IconButton } from "../parts/buttons.tsx";
import { Choices, NoteView } from "../parts/controls.tsx";
import { Credit } from "../parts/footer.tsx";
import { Invitation, InviteButton } from "../parts/invitation.tsx";
import { Prose } from "../parts/prose.tsx";
import { Story } from "../parts/story.tsx";

const TOAST_MS = { answer: 7000, aside: 3000 };
const LONGEST_TITLE = 60;

interface Parts {
  readonly title: string;
  readonly children: ComponentChildren;
}

export function Dialogs(): VNode | undefined {
  const dialog = state.dialog.value;
  return dialog && <Modal {...partsOf(dialog)} />;
}

function partsOf(dialog: Dialog): Parts {
  switch (dialog.kind) {
    case "notes":
      return partsOfNotes(dialog.notes);
    case "menu":
      return { title: dialog.menu.menu, children: <Choices choices={dialog.menu.entries} /> };
    case "form":
      return { title: dialog.form.title, children: <Boxes key={dialog.form.id} form={dialog.form} /> };
    case "own":
      return { title: dialog.title, children: dialog.body };

    case "settings":
      return { title: word("menu"), children: <Settings /> };
    case "story":
      return { title: word("story"), children: <Story /> };
    case "invitation":
      return {
        title: word("invite"),
        children: [<Invitation />, <Button look="chip" icon="🔒" label={word("uninvite")} onClick={uninvite} />],
      };
  }
}

/** A short first line serves as the title. */
function partsOfNotes(notes: readonly Note[]): Parts {
  const line = plainText(notes[0]?.text.slice(0, 1) ?? []);
  const isTitle = line.length > 0 && line.length <= LONGEST_TITLE;
  return {
    title: isTitle ? line : shownTable.value?.title || "Khumaar",
    children: notes.map((note, index) => (
      <NoteView note={isTitle && index === 0 ? { ...note, text: note.text.slice(1) } : note} />
    )),
  };
}

/** The browser traps the focus in it, closes it on Escape, and gives the focus back. */
function Modal({ title, children }: Parts): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: A click beside it does what Escape does.
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      onCancel={closeDialog}
      onClick={({ target }) => target === element.current && closeDialog()}
    >
      <div class="heading">
        <h2 id="dialog-title" tabIndex={-1} data-focus>
          {title}
        </h2>
        <IconButton icon="✖️" label={word("close")} onClick={closeDialog} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it. */}
      <div class="body stack" tabIndex={0}>
        {children}
      </div>
      <Toast />
    </dialog>
  );
}

function Settings(): VNode {
  const isHost = shownTable.value?.role === "host";
  const wayToScreen = shownTable.value?.wayToScreen;
  return (
    <>
      <div class="cards">
        <Button look="card" icon="🔊" label={word("sounds")} isPressed={state.hasSound.value} onClick={toggleSound} />
        {canReadAloud && (
          <Button
            look="card"
            icon="🗣️"
            label={word("read-aloud")}
            isPressed={state.readsAloud.value}
            onClick={toggleVoice}
          />
        )}
        <Button look="card" icon="📖" label={word("story")} onClick={() => openDialog({ kind: "story" })} />
        {shownTable.value?.gm && (
          <Button
            look="card"
            icon="🎩"
            label={word("gm-screen")}
            isPressed={showsGmScreen.value}
            onClick={toggleGmScreen}
          />
        )}
        {wayToScreen && (
          <Button
            look="card"
            icon="🎩"
            label={word("gm-screen")}
            note={word("gm-take-back")}
            onClick={() => tap(wayToScreen)}
          />
        )}
        {isHost && <InviteButton look="card" />}
        {isHost && <Button look="card" icon="🏠" label={word("home")} onClick={() => location.assign(homeAddress())} />}
      </div>
      <Credit />
    </>
  );
}

function Boxes({ form: { id, boxes } }: { form: Form }): VNode {
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    tap(id, Object.fromEntries(boxes.map((box) => [box.id, String(data.get(box.id))])));
  };
  return (
    <form class="stack" onSubmit={submit}>
      {boxes.map(({ id: name, label, about, text, isLong, isRequired }) => {
        const box = { name, id: `box-${name}`, defaultValue: text, required: isRequired };
        return (
          <label key={name} for={box.id}>
            {label} {about && <span class="note">{about}</span>}
            {isLong ? <textarea rows={6} {...box} /> : <input {...box} />}
          </label>
        );
      })}
      <button type="submit" class="button main" aria-disabled={isBusy.value}>
        {word("send")}
      </button>
    </form>
  );
}

/** A brief answer. It lets taps through, and goes by itself. */
export function Toast(): VNode {
  const toast = state.toast.value;
  useEffect(() => {
    const timer = setTimeout(
      () => {
        state.toast.value = undefined;
      },
      TOAST_MS[toast?.isAside ? "aside" : "answer"],
    );
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <div class="toast" role="alert" data-tone={toast?.tone}>
      {toast && <Prose text={toast.text} />}
    </div>
  );
}
