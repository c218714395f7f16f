import { ApiError } from "../errors.ts";
import type { Command, CommandBody } from "../payloads.ts";
import { freshId } from "./ids.ts";

const CREATIONS_A_DAY = 200;
const ENTRY_POINT = 4;

/** The slash commands of one scope: everywhere, or in a single guild. */
export class CommandList {
  commands: Command[] = [];
  #creations = 0;

  constructor(
    private readonly applicationId: string,
    private readonly guildId?: string,
  ) {}

  find(name: string): Command | undefined {
    return this.commands.find((command) => command.name === name);
  }

  /** Switching Activities on gives an application its Entry Point command. */
  addEntryPoint(): void {
    const launch = { name: "launch", description: "Launch an activity", type: ENTRY_POINT, handler: 2 };
    this.replace([...this.commands, launch]);
  }

  replace(bodies: CommandBody[]): Command[] {
    const hasEntryPoint = (list: CommandBody[]) => list.some(({ type }) => type === ENTRY_POINT);
    if (hasEntryPoint(this.commands) && !hasEntryPoint(bodies)) {
      throw new ApiError(50240, { breach: "the Entry Point command is left out" });
    }
    const creations = this.#creations + bodies.filter(({ name }) => !this.find(name)).length;
    if (creations > CREATIONS_A_DAY) throw new ApiError(30034, { breach: `${creations} commands created in a day` });
    this.#creations = creations;
    const common = { type: 1, application_id: this.applicationId, guild_id: this.guildId, version: freshId() };
    this.commands = bodies.map((body) => ({ ...common, ...body, id: this.find(body.name)?.id ?? freshId() }));
    return this.commands;
  }
}
