import { starterPack } from "../src/content/library.ts";
import { quickDice, total } from "../src/engine/dice/dice.ts";
import { type Call, lineOf } from "../src/engine/game/request.ts";
import type { RuleSet } from "../src/engine/game/rule-set.ts";
import { namesOf } from "../src/engine/names.ts";
import type { Fight } from "../src/fights/fight.ts";
import { lessonsIn } from "../src/fights/party/learning.ts";
import { IN_MEMORY, openDatabase } from "../src/storage/file/database.ts";
import { storeIn } from "../src/storage/store.ts";
import { Session } from "../src/terminal/session.ts";

export interface Played {
  taps: number;
  fights: number;
  lost: number;
}

export function newSession(seed?: number): Session {
  return new Session({ store: storeIn(openDatabase(IN_MEMORY)), language: "en", folder: ".", seed: seed?.toString() });
}

export function heroesOf(rules: RuleSet): string[] {
  return namesOf(rules.joinable(starterPack(rules).content));
}

/**
 * Plays an adventure as newcomers would: any way on, whatever they can afford, and in a fight the screen's first button.
 * `onFight` sees each fight once it is fitted, and says whether to play on.
 */
export function playAdventure(
  name: string,
  party: readonly string[],
  seed: number,
  onFight: (fight: Fight) => boolean,
): Promise<Played> {
  return playEvening(
    newSession(seed),
    [{ name: "adventure start", options: { name } }, ...joining(party)],
    seed,
    onFight,
  );
}

export function joining(party: readonly string[]): Call[] {
  return party.map((character) => ({ name: "join", options: { character } }));
}

/** The same for any adventure that `opening` opens. Its heroes take any talent that they are offered. */
export async function playEvening(
  session: Session,
  opening: readonly Call[],
  seed: number,
  onFight: (fight: Fight) => boolean,
): Promise<Played> {
  const name = opening.slice(0, 1).map(lineOf);
  const played = { taps: 0, fights: 0, lost: 0 };
  const dice = quickDice(seed);
  const any = <T>(items: readonly T[]) => items[total(dice.draw(items.length)) - 1];
  const run = async (call: Call | undefined) => {
    if (!call) throw new Error(`A first button in ${name} stands for no command`);
    played.taps += 1;
    if (!(await session.run("ana", call)).ok) throw new Error(`${lineOf(call)} was refused in ${name}`);
  };

  for (const call of opening) await run(call);

  for (let fight = session.fight; fight && !fight.row.over; fight = session.fight) {
    const page = fight.adventuring?.page;
    const [lesson] = page ? lessonsIn(fight) : [];
    if (lesson) {
      await run({ name: "character learn", options: { talent: any(lesson.talents)?.name, as: lesson.hero } });
      continue;
    }
    const purchase = page?.purchases.length ? any(page.purchases) : undefined;
    if (purchase) await run({ name: "adventure buy", options: { item: purchase.name, as: purchase.hero } });
    else if (page) await run({ name: "adventure choose", options: { option: any(page.ways)?.name } });
    else await run(session.offers.to("ana")[0]?.[0]?.call);
    const after = session.fight;
    if (page && after?.standing.phase === "fight" && !onFight(after)) break;
    if ((page && page.ways[0]?.name !== "fight") || !after?.adventuring?.page) continue;
    played.fights += 1;
    played.lost += Number(after.adventuring.lastWinner !== "heroes");
  }
  return played;
}
