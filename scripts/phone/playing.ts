import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { COMMANDS } from "../../src/commands/index.ts";
import { Fault } from "../../src/engine/fault.ts";
import { labelled } from "../../src/terminal/labels.ts";
import { type Line, readCall } from "../../src/terminal/script.ts";
import type { Exchange, Member, Message } from "../../tests/stand-in/index.ts";
import type { Control } from "../../tests/stand-in/world/components.ts";
import type { Table } from "./table.ts";

/** The bot may still be fitting the fight, or thinking. */
const MOST_WAITS = 8;
const COMMANDS_BY_NAME = new Map(COMMANDS.map((command) => [command.name, command]));

/** `folder` is where the script's `file:` paths start. A line that Discord would not send is reported and left out. */
export async function playScript(table: Table, lines: readonly Line[], folder: string): Promise<void> {
  for (const line of lines) {
    try {
      if (line.kind === "dice") throw new Fault("A running bot's dice cannot be queued.");
      const member = table.member(line.user);
      await (line.kind === "tap" ? tapLabel(member, line.label) : type(member, line.text, folder));
    } catch (error) {
      console.error(`Left out a line: ${error instanceof Error ? error.message : error}`);
    }
    await table.discord.settled();
  }
}

/** Takes first choices until the taps are used up or a fight ends, and says which it was. */
export async function playOn(table: Table, taps: number): Promise<string> {
  const fightsOver = table.fightsOver();
  for (let tapped = 1; tapped <= taps; tapped += 1) {
    for (let waits = 0; !(await tapFirstChoice(table)); waits += 1) {
      if (waits === MOST_WAITS) return `Nobody could go on after ${tapped - 1} taps.`;
      await table.settled();
    }
    await table.discord.settled();
    if (table.fightsOver() > fightsOver) return `The fight ended after ${tapped} taps.`;
  }
  return `The fight goes on after ${taps} taps.`;
}

function type(member: Member, text: string, folder: string): Promise<Exchange> {
  const { name, options } = readCall(text, COMMANDS_BY_NAME);
  const files: Record<string, Buffer> = {};
  const words = Object.entries(options).map(([option, value]) => {
    if (COMMANDS_BY_NAME.get(name)?.options[option]?.type !== "file") return `${option}:${value}`;
    files[basename(value)] = readFileSync(resolve(folder, value));
    return `${option}:${basename(value)}`;
  });
  return member.run(`/${name} ${words.join(" ")}`, { files });
}

function tapLabel(member: Member, label: string): Promise<Exchange> {
  const offers = member
    .sees()
    .toReversed()
    .map((message) => {
      return message.controls.map((control) => ({ id: control.customId, label: control.label, message, control }));
    });
  const [match] = labelled(label, offers);
  const found = offers.flat().find((offer) => offer === match);
  if (!found) throw new Fault(`${member.name} sees no "${label}" to tap.`);
  return press(member, found.message, found.control);
}

/** A message need not say whom it waits for, so the likeliest try first and a refusal passes it to the next. */
async function tapFirstChoice({ channel }: Table): Promise<boolean> {
  const message = channel.history.all.findLast(({ controls }) => controls.some(({ disabled }) => !disabled));
  const control = message?.controls.find(({ disabled }) => !disabled);
  if (!message || !control) return false;
  const likelihood = ({ id }: Member) => 2 * Number(message.content.includes(id)) + Number(message.invokerId === id);
  const members = [...channel.guild.members.values()].filter(({ id }) => message.isVisibleTo(id));
  for (const member of members.sort((one, other) => likelihood(other) - likelihood(one))) {
    const [reply] = (await press(member, message, control)).messages;
    if (!(reply?.ephemeral && reply.content.startsWith("🚫"))) return true;
    // Nobody who played would have seen this refusal.
    reply.delete();
  }
  return false;
}

function press(member: Member, message: Message, { customId, value }: Control): Promise<Exchange> {
  return member.press(customId, value === undefined ? undefined : [value], { message });
}
