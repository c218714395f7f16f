import type { Environment } from "../commands/core/context.ts";
import { Changes } from "./changes.ts";
import { Dispatcher } from "./dispatcher.ts";
import { Forecasts } from "./forecasts.ts";
import { Housekeeper } from "./housekeeper.ts";
import { LateTurns } from "./late-turns.ts";
import { Reminders } from "./reminders.ts";
import { Tasks } from "./tasks.ts";

const TICK_MS = 1000;

/** The running game. A front end hands requests to its `dispatcher`, and follows its `changes`. */
export class App {
  readonly changes: Changes = new Changes();
  readonly dispatcher: Dispatcher;
  readonly lateTurns: LateTurns;
  readonly reminders: Reminders;
  readonly housekeeper: Housekeeper;
  private readonly tasks: Tasks;
  private clock: NodeJS.Timeout | undefined;

  constructor(environment: Environment) {
    this.dispatcher = new Dispatcher(environment, this.changes);
    this.lateTurns = new LateTurns(this.dispatcher);
    this.reminders = new Reminders(this.dispatcher);
    this.housekeeper = new Housekeeper(this.dispatcher.services);
    this.tasks = new Tasks((error, about) =>
      environment.report(error, { id: "background", guild: "", channel: "", ...about }, undefined),
    );
    const forecasts = new Forecasts(this.dispatcher.services, this.changes);
    this.changes.follow((change) => {
      if (change.awaitsAutopilot) this.tasks.track(this.lateTurns.catchUp(change, change.id), change);
      else if (change.messages.at(-1)?.screen?.wantsForecast) this.tasks.track(forecasts.add(change), change);
    });
  }

  /** Begins the work that goes by the clock: reminders, passes, erasing and archiving. */
  start(): void {
    this.clock = setInterval(() => {
      this.tasks.track(this.reminders.sendDue());
      this.tasks.track(this.housekeeper.tidy());
    }, TICK_MS);
  }

  stop(): void {
    clearInterval(this.clock);
  }

  /** Resolves once every late answer that is under way has been published. */
  idle(): Promise<void> {
    return this.tasks.idle();
  }
}
