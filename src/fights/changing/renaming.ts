import { say } from "../../engine/phrase.ts";
import { UserError } from "../../engine/user-error.ts";
import { characterWithId, checkNameIsFree } from "../../heroes/characters.ts";
import { editCharacter } from "../../heroes/editing.ts";
import type { FightContext } from "../fight.ts";
import type { Outcome } from "../outcomes.ts";
import { savedHeroNamed } from "../party/party.ts";
import { ownHero } from "../seats.ts";
import { direct, runningFight } from "./directions.ts";

/** `/character rename`: a name and a face for one's own hero, in this fight and, if they are saved, for good. */
export function renameHero(
  context: FightContext,
  as: string | undefined,
  looks: { name?: string; icon?: string },
): Outcome {
  const { caller, services } = context;
  const fight = runningFight(context);
  const seat = ownHero(context, as);
  const name = looks.name === seat.name ? undefined : looks.name;
  const icon = looks.icon === fight.rules.creatureOf(fight.state, seat.name).icon ? undefined : looks.icon;
  if (name === undefined && icon === undefined) throw new UserError(say("nothing-to-change"));

  const saved = savedHeroNamed(fight, seat.name);
  // Nobody is asked to agree to a name that could not be saved.
  if (saved && name) checkNameIsFree(services.store, caller, name, saved.id);
  fight.keepAsGiven(name);
  const outcome = direct(context, { verb: "rename", who: seat.name, name, icon });
  // The fight may have just paid them.
  const hero = saved && outcome.kind === "changed" && characterWithId(services.store, saved.guild, saved.id);
  if (hero) {
    const creature = { ...hero.creature, ...(name && { name }), ...(icon && { icon }) };
    editCharacter(services.store, hero, creature, fight.library);
  }
  return outcome;
}
