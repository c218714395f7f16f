import type { VNode } from "preact";
import type { Choice } from "../../../views/message.ts";
import { EDITOR, type Listed, type Home as Start } from "../../protocol.ts";
import { tableAddress } from "../model/address.ts";
import { tap } from "../model/session.ts";
import { isBusy, state } from "../model/state.ts";
import { word } from "../model/words.ts";
import { Button, ChoiceButton } from "../parts/buttons.tsx";
import { Emoji } from "../parts/emoji.tsx";
import { Footer } from "../parts/footer.tsx";
import { Illustration } from "../parts/illustration.tsx";

export function Home({ home: { adventures, fight, warband, gm, tables } }: { home: Start }): VNode {
  return (
    <div class="front">
      <main class="stack">
        <Banner heading="Khumaar" text={word("motto")} emoji={["🧙", "🦁", "🧝‍♂️", "🐉"]} />
        <Tables heading={word("under-way")} tables={tables.filter(({ isOver }) => !isOver)} />
        <h2>{word("adventures")}</h2>
        <div class="cards books">
          {adventures.map((choice) => (
            <ChoiceButton key={choice.id} choice={choice} look="card" />
          ))}
        </div>
        <h2>{word("single-fight")}</h2>
        <div class="cards">
          <Opener choice={{ note: word("single-fight-about"), ...fight }} />
          <Opener choice={warband} />
        </div>
        <h2>{word("run")}</h2>
        <div class="cards">
          {gm.map((choice) => (
            <Opener key={choice.id} choice={choice} isGms />
          ))}
        </div>
        <h2>{word("prepare")}</h2>
        <div class="cards">
          <Button
            look="card"
            icon="🗺️"
            label={word("editor")}
            note={word("editor-about")}
            onClick={() => location.assign(tableAddress(EDITOR))}
          />
        </div>
        <Tables heading={word("finished")} tables={tables.filter(({ isOver }) => isOver)} />
      </main>
      <Footer />
    </div>
  );
}

/** A GM's table opens on its map, and any other in its lobby. */
function Opener({ choice, isGms }: { choice: Choice; isGms?: true }): VNode {
  const open = () => {
    state.wantsGmScreen.value = isGms ?? null;
    tap(choice.id);
  };
  return <Button {...choice} look="card" isBusy={isBusy.value} onClick={open} />;
}

export function Banner({ heading, text, emoji }: { heading: string; text: string; emoji: readonly string[] }): VNode {
  return (
    <div class="banner">
      <Illustration theme="meadow" emoji={emoji} />
      <h1 tabIndex={-1} data-focus>
        {heading}
      </h1>
      <p>{text}</p>
    </div>
  );
}

function Tables({ heading, tables }: { heading: string; tables: readonly Listed[] }): VNode | null {
  if (tables.length === 0) return null;
  return (
    <>
      <h2>{heading}</h2>
      <div class="cards">
        {tables.map(({ id, icon, title, status, heroes }) => (
          <a key={id} class="button card listed" href={tableAddress(id)}>
            <Emoji of={icon} />
            <span class="words">
              <span class="label">{title}</span> <span class="note">{status}</span>{" "}
              <span class="note">{heroes.map((hero) => `${hero.icon}\u00a0${hero.name}`).join(", ")}</span>
            </span>
          </a>
        ))}
      </div>
    </>
  );
}
