import { describe, expect, test } from "vitest";
import { CHAMPION_NAMES } from "../../../src/engine/combatants/champions.ts";
import { namesOf } from "../../../src/engine/names.ts";
import { CHANNEL } from "../../../src/engine/viewer.ts";
import { viewOf } from "../../../src/fights/viewing/view.ts";
import { allPlaces, placeAt, placeName } from "../../../src/geometry/place.ts";
import { TACTIC_NAMES } from "../../../src/rules/skirmish/model/tactics.ts";
import { screenMessages } from "../../../src/views/screens/screen.ts";
import { hiddenIn } from "../../support/invariants.ts";
import { sized } from "../../support/length.ts";
import { asPosted } from "../../support/posted.ts";
import { legalActions, SeededRandom } from "../../support/seeded-random.ts";
import type { Answer, TestServer } from "../../support/test-server.ts";
import { type Command, knowledgeOf, serverWithSeededOdds, withoutMoments } from "./twin-knowledge.ts";

// Two fights get the same commands and the same dice, and only one of them has secrets. Until one is revealed,
// nobody but the GM can tell them apart, but for the wait while the GM plays a hidden enemy.

const GM = "admin";
const SEEDS = sized(6, 100);
const STEPS = 30;
const PLACES = allPlaces({ columns: 7, rows: 5 }).map(placeName);
const REVEALED = /is revealed|is here somewhere|steps into a trap|finds something|arrives? at/;

const GAMES = [
  { game: "quest", heroes: ["Warrior", "Wizard", "Rogue", "Healer"], enemies: ["Goblin", "Goblin Shaman", "Ogre"] },
  {
    game: "seals",
    heroes: ["Shieldbearer", "Summoner", "Duellist", "Petros Warden"],
    enemies: ["Brigand", "Pikeman", "Frost Witch"],
  },
];

class Twins {
  readonly plain = serverWithSeededOdds();
  readonly ambush = serverWithSeededOdds();
  readonly log: string[] = [];
  /** How many public messages the waits have added, each of which has moved the buttons' ids on. */
  private waits = 0;
  private lookOfWait: unknown;

  constructor(private readonly random: SeededRandom) {}

  /** Gives a command to both, and says whether the secrets have lasted. */
  async play(command: Command): Promise<boolean> {
    const face = this.random.between(1, 6);
    const secret = await this.run(this.ambush, command, face);
    // The GM knows why their own enemies cannot go where a hidden one stands.
    if (!secret.ok && command[0] === GM && command[1] === "move") return true;
    if (REVEALED.test(secret.heard)) return false;
    const plain = await this.run(this.plain, command, face);
    if (this.plain.fight.standing.phase === "aftermath" || this.plain.fight.row.over) return false;

    expect(secret.ok).toBe(plain.ok);
    const isWaiting = this.awaitsHidden();
    if (!isWaiting) expect(this.seenOf(secret, command[0])).toEqual(this.seenOf(plain, command[0]));
    return this.playTheHidden(face);
  }

  /** Gives a command only to the fight with secrets, whose channel must hear nothing. */
  async hide(command: Command): Promise<void> {
    expect((await this.run(this.ambush, command, 1)).heard).toBe("");
  }

  walls(): string[] {
    const { board } = this.plain.fight.rules.scene(this.plain.fight.state, CHANNEL);
    return board.shape === "lines"
      ? []
      : board.tiles.flatMap(({ wall, column, row }) => (wall ? placeName(placeAt(column, row)) : []));
  }

  async compare(user: string): Promise<void> {
    const [secret, plain] = [await knowledgeOf(this.ambush, user), await knowledgeOf(this.plain, user)];
    expect(this.comparable(secret)).toEqual(this.comparable(plain));
  }

  private async playTheHidden(face: number): Promise<boolean> {
    for (this.checkWait(this.plain); this.awaitsHidden(); this.waits += 1) {
      this.checkWait(this.ambush);
      const [{ name = "" } = {}] = this.ambush.fight.awaited;
      const moves = legalActions(this.ambush.fight.rules, this.ambush.fight.state).filter(
        ({ verb, actor }) => verb === "move" && actor === name,
      );
      const { verb, actor, ...options } =
        moves.length > 0 && this.random.percent(50) ? this.random.pick(moves) : { verb: "pass", actor: name };
      const { ok, heard } = await this.run(this.ambush, [GM, verb, { ...options, as: actor }], face);
      expect(ok).toBe(true);
      // Walking into an invisible hero, or through a door, shows something too.
      if (REVEALED.test(heard) || /becomes visible|opens/.test(heard)) return false;
    }
    return true;
  }

  /** Every wait for the GM's side reads alike, whoever is awaited. */
  private checkWait({ fight }: TestServer): void {
    if (fight.standing.phase !== "fight" || fight.awaited[0]?.owner !== null) return;
    const [{ text = "", turn, rows, ping } = {}] = screenMessages(viewOf(fight, null)).map(asPosted);
    const look = withoutMoments([text.replace(/Round \d+/, ""), turn, rows, ping]);
    this.lookOfWait ??= look;
    expect(look).toEqual(this.lookOfWait);
  }

  private awaitsHidden(): boolean {
    const { rules, state, awaited } = this.ambush.fight;
    return hiddenIn(rules, state).includes(awaited[0]?.name ?? "");
  }

  /** All dice of a command show one face, so that those of somebody hidden take none from the others. */
  private run(server: TestServer, [user, name, options = {}]: Command, face: number): Promise<Answer> {
    if (server === this.ambush) this.log.push(`${user}: /${name} ${JSON.stringify(options)}`);
    server.queue.splice(0, server.queue.length, ...Array(200).fill(face));
    return server.run(user, name, { ...options });
  }

  /** Discord shows the channel a command only if its first reply is public. */
  private seenOf({ messages }: Answer, user: string): unknown {
    const seen = messages.filter((message) => user !== GM || !message.private);
    return this.comparable([seen, seen.length > 0 && messages[0]?.private]);
  }

  private comparable(seen: unknown): unknown {
    return this.waits > 0 ? withoutMoments(seen) : JSON.parse(JSON.stringify(seen));
  }
}

describe.each(GAMES)("twin fights of $game", ({ game, heroes, enemies }) => {
  /** An encounter with two enemies in sight. Its twin also has a trap, a secret door, and namesakes of theirs who hide or come late. */
  function packsOf(random: SeededRandom): [string, string] {
    const enemy = random.pick(enemies);
    const shown = [{ enemy }, { enemy: random.pick([...enemies, "Minion", "Minion"]) }];
    const block = { life: 2, attack: 1, defence: 1, move: 3, concentration: game === "seals" ? 3 : undefined };
    const creatures = [
      { ...block, name: "Minion", tactic: random.pick(TACTIC_NAMES), spells: ["Boulder"] },
      // In sight, it would be the chief.
      { ...block, name: "Boss", coins: 500, tactic: random.pick(["thief", "hunter"]), phases: ["Cross"] },
    ];
    const boulder = { name: "Boulder", windUp: true, range: 4, effects: [{ damage: 1, area: 1 }] };
    const spells = [{ ...boulder, element: game === "seals" ? "fire" : undefined }];
    const phases = [{ name: "Cross", line: "Help!", helpers: ["Minion"] }];
    const secrets = [
      {
        enemy: random.pick([enemy, "Boss"]),
        champion: random.maybe(random.pick(CHAMPION_NAMES)),
        hidden: true,
        at: random.maybe(random.pick(["C2", "D5", "E2", "F3"])),
      },
      { enemy, round: 50 },
    ];
    const pack = (listed: object[], trap: string, wall: string) => {
      const rows = ["......E", "......E", `H..${trap}..E`, `H..${wall}...`, "......."];
      const legend = game === "seals" ? { ".": { elements: ["fire", "water", "earth", "air"] } } : {};
      if (game === "seals") Object.assign(legend, { "!": { ...legend["."], trap: [{ damage: 1 }] } });
      const encounters = [{ name: "Twin", map: "Yard", enemies: listed }];
      return JSON.stringify({
        pack: "twin",
        rules: game,
        creatures,
        spells,
        phases,
        maps: [{ name: "Yard", rows, legend }],
        encounters,
      });
    };
    return [
      pack(shown, ".", "#"),
      pack(random.percent(50) ? [...secrets, ...shown] : [...shown, ...secrets], "!", "S"),
    ];
  }

  function nextCommand({ plain: { fight } }: Twins, random: SeededRandom): Command {
    const who = random.pick(namesOf(fight.rosterFor(null)));
    const at = random.pick(PLACES);
    const enemy = random.pick(enemies);
    if (random.percent(35)) {
      return random.pick<Command>([
        [GM, "gm place", { who, at }],
        [
          GM,
          "gm terrain",
          {
            at: `${at}:${random.pick([at, "D3"])}`,
            kind: random.pick(["wall", "chasm", "chest", "lava", "locked-door"]),
          },
        ],
        [
          GM,
          "gm effect",
          {
            who,
            effect: random.pick([
              "damage 1 area 2",
              "push 2",
              "poisoned",
              "stunned area 3",
              "mark wet area 2",
              "immune to poison area 2",
              "pull 2",
              "damage 1d2",
            ]),
          },
        ],
        [GM, "gm set", { who, life: random.between(0, 2) }],
        [GM, "gm rename", { who, name: `${enemy} ${random.between(2, 4)}` }],
        [GM, "spawn", { enemy, at: random.maybe(at), count: random.maybe(2) }],
        ["cy", "join", { character: random.pick(heroes), name: random.maybe(enemy) }],
        ["ana", "move", { to: at }],
        ["ana", "attack", { target: `${enemy} ${random.between(1, 3)}` }],
      ]);
    }
    const [seat = expect.unreachable("Nobody is awaited")] = fight.awaited;
    // One of the GM's who walks up to somebody stops where there is room, and somebody hidden takes up room.
    const listed = fight.rules.options(fight.state, seat.name).filter(({ variant }) => seat.owner || !variant);
    // Most searches on so small a map find something, which ends the game.
    const actions = listed.map(({ action }) => action).filter(({ verb }) => verb !== "search" || random.percent(15));
    const { verb, actor, ...options } = random.among(actions);
    return [fight.userOf(seat), verb, { ...options, as: actor }];
  }

  /** Gives the number of commands for which the secrets lasted. */
  async function playTwins(twins: Twins, random: SeededRandom): Promise<number> {
    const [plain, ambush] = packsOf(random);
    await twins.plain.upload(GM, "pack import", "twin.json", plain);
    await twins.ambush.upload(GM, "pack import", "twin.json", ambush);
    await twins.play([GM, "combat new", { encounter: "Twin" }]);
    await twins.play(["ana", "join", { character: random.pick(heroes), at: random.maybe(random.pick(["C2", "B4"])) }]);
    await twins.play(["bo", "join", { character: random.pick(heroes) }]);
    await twins.compare("ana");
    let steps = 0;
    for (let command: Command = [GM, "combat start"]; steps < STEPS && (await twins.play(command)); steps += 1) {
      if (random.percent(10)) await twins.hide([GM, "gm terrain", { at: random.pick(PLACES), kind: "trap" }]);
      const [wall] = twins.walls().filter(() => random.percent(10));
      if (wall) await twins.hide([GM, "gm terrain", { at: wall, kind: "secret-door" }]);
      if (random.percent(30)) await twins.compare(random.pick(["ana", "bo"]));
      command = nextCommand(twins, random);
    }
    return steps;
  }

  test("look alike to all but the GM, until a secret is revealed", { timeout: SEEDS * 30_000 }, async () => {
    let steps = 0;
    for (let seed = 1; seed <= SEEDS; seed += 1) {
      const random = new SeededRandom(seed);
      const twins = new Twins(random);
      steps += await playTwins(twins, random).catch((error) => {
        error.message += `\nSeed ${seed}:\n${twins.log.join("\n")}`;
        throw error;
      });
    }
    // Secrets that were all revealed at once would prove nothing.
    expect(steps).toBeGreaterThan(SEEDS * 8);
  });
});
