import { isDeepStrictEqual } from "node:util";
import { offerFor, statusFor } from "../../fights/offers.ts";
import { offerRows } from "../../views/controls.ts";
import { statusMessage } from "../../views/tracker.ts";
import { wordingOf } from "../../views/wording.ts";
import { type Command, command } from "../core/command.ts";
import { replyWith } from "../core/reply.ts";

export const combatStatus: Command = command({
  name: "combat status",
  access: "anyone",
  options: {},
  run({ fight, caller }) {
    const [own, channels] = [statusFor(fight, caller.user.id, true), statusFor(fight, null, true)];
    // Whoever may see more than the channel gets that, privately.
    const seesMore = !isDeepStrictEqual(own.scene, channels.scene);
    const rows = offerRows(offerFor(fight, seesMore ? caller.user.id : null), wordingOf(fight.locale));
    const status = statusMessage(seesMore ? own : channels, caller.readsTextMaps);
    const screen = seesMore ? undefined : { story: "", foot: status.text, lasting: true };
    const message = { ...status, rows, screen };
    return { ...replyWith(message), changed: fight.row.over ? undefined : fight.row.id };
  },
});
