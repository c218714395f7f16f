import { readStats } from "../../content/typed/stats.ts";
import { CHAMPION_NAMES } from "../../engine/combatants/champions.ts";
import type { Content, Creature, Reference } from "../../engine/content.ts";
import { LIMITS } from "../../engine/limits.ts";
import { byName, checkName, cut, fold, freshNames, type Named } from "../../engine/names.ts";
import { say } from "../../engine/phrase.ts";
import { Refusal } from "../../engine/refusal.ts";
import { orThrow } from "../../engine/user-error.ts";
import { direct } from "../../fights/changing/directions.ts";
import { holdsSecret, libraryFor } from "../../guilds/library.ts";
import { type Command, command } from "../core/command.ts";
import { STAT_OPTIONS, statLines } from "../core/common-options.ts";
import type { Context } from "../core/context.ts";
import { choice, emoji, flag, newName, number, required, text } from "../core/options.ts";
import { suggestNames, suggestPlaces, suggestTeams } from "../core/suggestions.ts";

export const spawn: Command = command({
  name: "spawn",
  access: "gm",
  options: {
    enemy: required(
      text("spawn-enemy", (context) => {
        const { rules } = context.fight;
        return suggestNames(context, rules.spawnable(context.library(rules)));
      }),
    ),
    count: number("spawn-count", 1, LIMITS.combatants),
    name: newName("spawn-name"),
    at: text("at", suggestPlaces),
    essential: flag("spawn-essential"),
    initiative: number("spawn-initiative", -99, LIMITS.stat),
    hidden: flag("spawn-hidden"),
    ally: flag("spawn-ally"),
    champion: choice("spawn-champion", CHAMPION_NAMES),
    team: newName("spawn-team", suggestTeams),
    ...STAT_OPTIONS,
    icon: emoji("icon"),
  },
  run(context, values) {
    const { fight } = context;
    const { enemy, count, name, icon, at, essential, initiative, hidden, ally, champion, team } = values;
    const order = {
      verb: "spawn",
      count,
      name,
      icon,
      at,
      essential,
      initiative,
      hidden,
      ally,
      champion,
      team,
    } as const;
    const library = context.library(fight.rules);
    const stats = statLines(values);
    fight.keepAsGiven(name, team);
    if (!stats) {
      const found = context.find(enemy, fight.rules.spawnable(library), "enemy");
      const known = orThrow(found instanceof Refusal ? found.hint(say("try-one-off")) : found);
      noteSecrets(context, [{ list: "creatures", name: known.name }]);
      return direct(context, { ...order, enemy: known.name }, library);
    }
    const model = library.creatures.find((each) =>
      [each.name, context.wording.name(each.name)].map(fold).includes(fold(enemy)),
    );
    const base = name ?? model?.name ?? enemy;
    orThrow(checkName(base));
    if (!model) fight.keepAsGiven(base);
    const oneOff = oneOffOf(context, { ...model, name: base }, stats, library);
    noteSecrets(context, [
      ...(model ? [{ list: "creatures", name: model.name }] : []),
      ...(fight.rules.format.creatures.references?.(oneOff) ?? []),
    ]);
    const [unused] = freshNames(base, 1, fight.rosterFor(hidden ? context.caller.user.id : null));
    return direct(
      context,
      { ...order, enemy: oneOff.name, oneOff, name: name ?? ((count ?? 1) > 1 ? base : unused) },
      library,
    );
  },
});

/** Its stat block never has the name of one in the packs, which saving it would otherwise replace. */
function oneOffOf(
  { fight, wording }: Context,
  base: Partial<Creature> & Named,
  stats: string,
  library: Content,
): Creature {
  const name = byName(base.name, library.creatures) ? `${cut(base.name, LIMITS.nameLength - 1)}+` : base.name;
  return orThrow(
    readStats(stats, { ...base, name, ...(base.hero && { hero: false }) }, fight.rules, library, wording.name),
  );
}

function noteSecrets({ fight, store, caller, isPackKeeper }: Context, used: readonly Omit<Reference, "path">[]): void {
  const library = libraryFor(store, caller.guild, fight.rules);
  if (isPackKeeper && used.some(({ list, name }) => holdsSecret(fight.rules, library, list, name)))
    fight.details.hasSecrets = true;
}
