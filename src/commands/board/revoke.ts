import { say } from "../../engine/phrase.ts";
import { type Command, command } from "../core/command.ts";

export const boardRevoke: Command = command({
  name: "board revoke",
  access: "anyone",
  options: {},
  run(context) {
    const { guild, channel, user, managesServer } = context.caller;
    const endsAll = managesServer || context.latest?.gm === user.id;
    const count = context.store.links.end({ guild, channel, user: endsAll ? undefined : user.id });
    return context.tellPrivately([say(endsAll ? "board-revoked-all" : "board-revoked-own", { count })]);
  },
});
