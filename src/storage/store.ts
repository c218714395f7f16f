import type { Archives } from "./archives.ts";
import { archivesIn } from "./archives.ts";
import { type Characters, charactersIn } from "./characters.ts";
import { Commits } from "./commits.ts";
import type { Database } from "./database.ts";
import type { Departures } from "./departures.ts";
import { departuresIn } from "./departures.ts";
import { type Entries, entriesIn } from "./entries.ts";
import type { Erasures } from "./erasure.ts";
import { erasuresIn } from "./erasure.ts";
import { type Fights, fightsIn } from "./fights.ts";
import type { Links } from "./links.ts";
import { linksIn } from "./links.ts";
import { type Packs, packsIn } from "./packs.ts";
import type { Participants } from "./participants.ts";
import { participantsIn } from "./participants.ts";
import { type Receipts, receiptsIn } from "./receipts.ts";
import { type Settings, settingsIn } from "./settings.ts";
import type { SideEffects } from "./side-effects.ts";
import { sideEffectsIn } from "./side-effects.ts";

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
