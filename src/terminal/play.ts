import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type CompleterResult, createInterface } from "node:readline";
import type { Reply } from "../commands/core/reply.ts";
import { Fault } from "../engine/fault.ts";
import { type Message, withTextMap } from "../views/message.ts";
import { draw } from "../workers/drawing.ts";
import { complete } from "./completion.ts";
import { resultOf } from "./json.ts";
import { framed, paintFor } from "./printing.ts";
import { type Line, readLine } from "./script.ts";
import type { Session } from "./session.ts";

export interface Output {
  readonly json?: boolean;
  /** A folder for the pictures and exports. */
  readonly files?: string;
}

const HINT = "/help teaches the game, Tab completes, and Ctrl+D leaves.";
const WELCOME = `Khumaar at your terminal. A name before a colon changes who is typing. Try:
  ana: /adventure start
  tap Who Stole the Morning
  tap Join as Warrior
  tap Begin
/combat new opens a single fight.
${HINT}`;

/** Plays lines, and shows their replies. */
export class Player {
  private readonly paint = paintFor(process.stdout);
  private readonly saved = { map: 0, turn: 0 };

  constructor(
    private readonly session: Session,
    private readonly output: Output,
  ) {}

  async playScript(lines: readonly Line[]): Promise<void> {
    for (const line of lines) await this.play(line, true);
  }

  /** Plays standard input as it comes: at a prompt, or from a pipe. Resolves to whether every line could be read. */
  async playInput(): Promise<boolean> {
    const isPrompt = process.stdin.isTTY && !this.output.json;
    let [user, allRead] = ["gm", true];
    const completer = (typed: string, done: (error: null, result: CompleterResult) => void) =>
      void complete(this.session, user, typed).then((result) => done(null, result));
    const input = createInterface({ input: process.stdin, ...(isPrompt && { output: process.stdout, completer }) });
    const prompt = () => {
      input.setPrompt(this.paint("magenta", `${user}> `));
      if (isPrompt && process.stdin.readable) input.prompt();
    };
    if (isPrompt) console.log(WELCOME);
    prompt();
    for await (const typed of input) {
      try {
        // U+FFFD is what is left of a letter that was not in UTF-8.
        if (typed.includes("\ufffd"))
          throw new Fault(`Cannot read ${JSON.stringify(typed)}. Save the script as UTF-8.`);
        const line = readLine(typed, user);
        if (line && line.kind !== "dice") user = line.user;
        if (line) await this.play(line, !isPrompt);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        console.error(isPrompt ? `${error.message}\n${HINT}` : error.message);
        allRead = false;
      }
      prompt();
    }
    return allRead || isPrompt;
  }

  private async play(line: Line, echoes: boolean): Promise<void> {
    const reply = await this.session.play(line);
    if (!reply || line.kind === "dice") return;
    const saved = await this.saveFiles(reply);
    if (this.output.json) return console.log(JSON.stringify(resultOf(this.session, reply, line.user)));
    const typed = line.kind === "tap" ? `tap ${line.label}` : `/${line.text}`;
    if (echoes) console.log(`${this.paint("magenta", `${line.user}:`)} ${typed}`);
    const unsaved =
      !this.output.files && reply.messages.some(({ file }) => file) ? ["Start with --files DIR to keep files."] : [];
    const notes = [...saved, ...unsaved].map((note) => this.paint("dim", note));
    console.log(
      [...reply.messages.map((message) => framed(withTextMap(message), this.paint)), ...notes, ""].join("\n"),
    );
  }

  private async saveFiles({ messages }: Reply): Promise<string[]> {
    const folder = this.output.files;
    if (!folder) return [];
    const pictureOf = async ({ picture, diagram }: Message) => {
      if (!picture) return undefined;
      // A map that was asked for comes with a map in text. The others are of a turn or a lobby.
      const kind = diagram ? "map" : "turn";
      this.saved[kind] += 1;
      return { name: `${kind}-${String(this.saved[kind]).padStart(3, "0")}.png`, bytes: await draw(picture) };
    };
    const files = [...(await Promise.all(messages.map(pictureOf))), ...messages.map(({ file }) => file)];
    return files.flatMap((file) => {
      if (!file) return [];
      try {
        mkdirSync(folder, { recursive: true });
        writeFileSync(join(folder, file.name), file.bytes);
      } catch (error) {
        throw new Fault(`Cannot write to ${folder} (${error}). Give --files a folder that this user can write.`);
      }
      return `Saved ${join(folder, file.name)}`;
    });
  }
}
