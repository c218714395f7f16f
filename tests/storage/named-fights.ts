import type { TestServer } from "../support/test-server.ts";

export const ID = "123456789012345678";

/** Everything that the user `ID` makes up has one of these in it, and nothing else has. */
export const THEIRS = new RegExp(`${ID}|zuz|xenia|qq`, "i");

const ONE_OFF = "life:3 defence:1";
const LONG = "Zuzzle the Unpronounceably Vaste";

const skirmish = (game: string, hero: string, enemy: string) => `
  me: /character create name:Zuzka from:${hero} rules:${game}
  me: /character edit name:Zuzka stats:description: Born in Qqland
  me: /combat new rules:${game} difficulty:hard
  me: /join character:zuz
  bo: /join character:${hero} name:Bohdan
  cy: /join character:${hero}
  di: /join character:${hero}
  me: /gm rename who:${hero} 2 name:Qq*star: the, Bold
  me: /spawn enemy:${enemy} name:Zuzgob
  me: /spawn enemy:${LONG} ${ONE_OFF} attack:1 move:1 stats:description: Smells of qqcheese
  me: /spawn enemy:${enemy} name:Zuzlurk count:2 hidden:true
  me: /gm reveal who:zuzlurk 2
  me: /gm rename who:zuzg name:Qqrenamed
  me: /gm auto mode:on
  me: /combat start
  me: /gm effect who:zuzka, qqren;bohdan effect:defence +1 note:Told by Xenia at: "dawn"
  me: /undo
  me: /character edit name:Zuzka rename:Zuzana
  me: /gm give who:zuzka coins:3
  me: /gm handover to:gm
  gm: /gm effect who:zuzk,BOH effect:defence +1 note:Because ZUZKA slipped on ice
  moves
  gm: /combat end
  me: /character delete name:Zuzana
  bo: /combat rematch
  bo: /combat end
  cy: /combat rematch
  cy: /combat start
  moves`;

/** Each is played in a channel of its own, and ends in a running fight. `moves` plays some turns, too few to beat a side. */
export const SCRIPTS: Record<string, string> = {
  quest: skirmish("quest", "Warrior", "Goblin"),
  seals: skirmish("seals", "Summoner", "Brigand"),
  warband: `
    me: /character create name:Zuzka from:Footman rules:warband
    me: /character edit name:Zuzka stats:faction: Qqclan
    me: /combat new rules:warband
    me: /join character:zuzka
    me: /join character:Footman name:Zuzmate
    me: /band save name:Qqband
    me: /leave
    me: /join character:qqb
    bo: /join character:Footman name:Bohdan team:xenia
    cy: /join character:Footman
    cy: /join character:Footman
    bo: /join character:Footman team:xenia
    me: /spawn enemy:Footman name:Zuzgob count:2 team:Qqhorde
    me: /gm rename who:zuzgob 1 name:Qqrenamed
    me: /gm effect who:zuzka,qqren effect:defence +1 note:Told by Xenia
    me: /leave
    me: /combat start
    moves
    me: /gm handover to:cy
    cy: /combat end
    elsewhere
    cy: /combat new party:last
    cy: /combat start
    moves`,
  stranger: `
    me: /combat new
    bo: /join character:Warrior name:Bohdan
    me: /spawn enemy:Zuzzle ${ONE_OFF} attack:1 move:1 count:2
    me: /gm auto mode:on
    me: /combat end
    bo: /combat rematch
    bo: /combat end
    bo: /combat rematch
    bo: /combat start
    moves`,
};

/** Plays a script whose user `me` is `ID`, and goes by Xenia. */
export async function playNamed(server: TestServer, name: string): Promise<void> {
  let channel = name;
  for (const line of (SCRIPTS[name] ?? "").trim().split(/\s*\n\s*/)) {
    server.place = { channel, ...(line.startsWith("me:") && { user: { id: ID, name: "Xenia" } }) };
    if (line === "elsewhere") channel = `${name} again`;
    else if (line === "moves") await moves(server, 10);
    else await server.play(line);
    server.place = { channel };
    if (name === "warband" && line.includes("/") && !line.includes("/character")) await agree(server);
  }
}

export async function moves(server: TestServer, most: number): Promise<void> {
  for (let count = 0; count < most && server.fight.standing.phase === "fight"; count += 1) {
    await (server.fight.awaitsAutopilot ? server.autopilotAnswers() : server.move());
  }
}

/** Everybody agrees to what has just been asked, if anything has. */
export async function agree(server: TestServer): Promise<void> {
  for (const user of server.fight.details.consent.requests.at(-1)?.awaiting ?? [])
    await server.play(`${user}: /consent choice:yes`);
}
