import { byName } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { buyWare } from "../../fights/changing/adventures.ts";
import { ownSeats } from "../../fights/seats.ts";
import { inAdventure } from "../core/access.ts";
import { type Command, command } from "../core/command.ts";
import { required, text } from "../core/options.ts";
import { suggestNames } from "../core/suggestions.ts";

export const adventureBuy: Command = command({
  name: "adventure buy",
  access: "anyone",
  options: {
    item: required(
      text("adventure-item", (context) => {
        const own = ownSeats(context);
        const purchases = context.fight.adventuring?.page?.purchases ?? [];
        return purchases
          .filter(({ hero }) => byName(hero, own))
          .map(({ name, price }) => ({
            label: context.wording.plain(say("label-price", { item: name, price })),
            value: name,
          }));
      }),
    ),
    as: text("adventure-as", (context) => suggestNames(context, ownSeats(context))),
  },
  run: (context, { item, as }) => buyWare(inAdventure(context), item, as),
});
