import { Context, type Services } from "../commands/core/context.ts";
import { noTrial } from "../engine/autopilot/trial.ts";
import type { RunTrial } from "../fights/autopilot/fitting.ts";
import { describeForecast, winsOf } from "../fights/autopilot/forecast.ts";
import type { Fight } from "../fights/fight.ts";
import { wordingOf } from "../views/words/wording.ts";
import { Lanes } from "../workers/lanes.ts";
import type { Changes, StoredChange } from "./changes.ts";
import { botIn } from "./own-work.ts";

/** Nobody waits for a forecast. Those of all servers queue as if they were one server's, and so keep to one thread. */
const QUEUE = "forecasts";

/** Works out how a lobby's fight would go, and stores that as a late answer to the lobby's last change. */
export class Forecasts {
  private readonly channels = new Lanes();

  constructor(
    private readonly services: Services,
    private readonly changes: Changes,
  ) {}

  add(change: StoredChange): Promise<void> {
    return this.channels.replace(change.channel, () => this.make(change));
  }

  private async make({ id: answers, guild, channel }: StoredChange): Promise<void> {
    const { store, workers } = this.services;
    const caller = botIn({ guild, channel });
    const context = Context.of(this.services, caller);
    if (!context.latest) return;
    const lobby = context.fight.stamp;
    const stillInLobby = (): Fight | undefined => {
      const now = Context.of(this.services, caller);
      return now.latest?.id === lobby.fight && now.fight.stamp.moment === lobby.moment ? now.fight : undefined;
    };
    // Once the lobby has changed again, or its fight has started, an empty trial ends the forecast.
    const run: RunTrial = async (task) => (stillInLobby() ? workers.run(QUEUE, "trial", task) : noTrial());
    const wins = await winsOf(context.fight, run);
    if (wins === undefined) return;

    const forecast = await store.commits.run(() => {
      const fight = stillInLobby();
      if (!fight) return undefined;
      fight.details.forecast = { moment: lobby.moment, wins };
      fight.save();
      return wordingOf(fight.locale).lines(describeForecast(fight));
    });
    if (!forecast) return;
    // No tracker shows a forecast, so the line is all that there is to follow.
    const change = { id: caller.id, answers, guild, channel, fight: lobby.fight, isVisible: false, messages: [] };
    this.changes.publish({ ...change, forecast });
  }
}
