import { isDeepStrictEqual } from "node:util";
import { offerFor, statusFor } from "../../fights/offers.ts";
import { offerRows } from "../../views/outcomes.ts";
import { statusMessage } from "../../views/tracker.ts";
import { wordingOf } from "../../views/wording.ts";
import { type Command, command } from "../core/command.ts";
import { replyWith } from "../core/reply.ts";

export const combatStatus: Command = command({
  name: "combat status",
  access: "anyone",
  options: {},
  run({ fight, caller }) {
    const [own, channels] = [statusFor(fight, caller.user.id), statusFor(fight, null)];
    // Whoever may see more than the channel gets that, privately.
    const seesMore = !isDeepStrictEqual(own.scene, channels.scene);
    const rows = offerRows(offerFor(fight, seesMore ? caller.user.id : null), wordingOf(fight.locale));
    const message = { ...statusMessage(seesMore ? own : channels, caller.readsTextMaps), rows };
    return { ...replyWith(message), changed: fight.row.over ? undefined : fight.row.id };
  },
});
