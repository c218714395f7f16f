import { Commits } from "./file/commits.ts";
import type { Database } from "./file/database.ts";
import { type Archives, archivesIn } from "./tables/archives.ts";
import { type Characters, charactersIn } from "./tables/characters.ts";
import { type Departures, departuresIn } from "./tables/departures.ts";
import { type Entries, entriesIn } from "./tables/entries.ts";
import { type Erasures, erasuresIn } from "./tables/erasure.ts";
import { type Fights, fightsIn } from "./tables/fights.ts";
import { type Links, linksIn } from "./tables/links.ts";
import { type Packs, packsIn } from "./tables/packs.ts";
import { type Participants, participantsIn } from "./tables/participants.ts";
import { type Receipts, receiptsIn } from "./tables/receipts.ts";
import { type Settings, settingsIn } from "./tables/settings.ts";
import { type SideEffects, sideEffectsIn } from "./tables/side-effects.ts";

/** All that commands can read and write. Writes belong inside `commits.run`. */
export interface Store {
  readonly fights: Fights;
  readonly entries: Entries;
  readonly archives: Archives;
  readonly participants: Participants;
  readonly receipts: Receipts;
  readonly characters: Characters;
  readonly packs: Packs;
  readonly sideEffects: SideEffects;
  readonly links: Links;
  readonly settings: Settings;
  readonly departures: Departures;
  readonly erasures: Erasures;
  readonly commits: Commits;
  /** Grows with every row that is written. */
  rowsWritten(): number;
}

export function storeIn(db: Database): Store {
  const rowsWritten = db.$client.prepare("select total_changes()").pluck();
  const archives = archivesIn(db);
  return {
    fights: fightsIn(db),
    entries: entriesIn(db, archives),
    archives,
    participants: participantsIn(db),
    receipts: receiptsIn(db),
    characters: charactersIn(db),
    packs: packsIn(db),
    sideEffects: sideEffectsIn(db),
    links: linksIn(db),
    settings: settingsIn(db),
    departures: departuresIn(db),
    erasures: erasuresIn(db),
    commits: new Commits(db.$client),
    rowsWritten: () => Number(rowsWritten.get()),
  };
}
