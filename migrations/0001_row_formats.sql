ALTER TABLE `characters` ADD `format` integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE `entries` ADD `format` integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE `fights` ADD `format` integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE `packs` ADD `format` integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE `fights` RENAME COLUMN "ledger" TO "details";--> statement-breakpoint
CREATE TABLE `archives` (
	`guild` text NOT NULL,
	`fight` integer NOT NULL,
	`last` integer NOT NULL,
	`data` blob NOT NULL,
	PRIMARY KEY(`fight`, `last`),
	FOREIGN KEY (`fight`) REFERENCES `fights`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `departures` (
	`guild` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `erasures` (
	`kind` text NOT NULL,
	`id` text NOT NULL,
	PRIMARY KEY(`kind`, `id`)
);
--> statement-breakpoint
CREATE TABLE `participants` (
	`guild` text NOT NULL,
	`fight` integer NOT NULL,
	`user` text NOT NULL,
	PRIMARY KEY(`fight`, `user`),
	FOREIGN KEY (`fight`) REFERENCES `fights`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `participants_by_user` ON `participants` (`user`);--> statement-breakpoint
ALTER TABLE `fights` ADD `closed_at` integer;--> statement-breakpoint
ALTER TABLE `fights` ADD `redacted` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `closed_fights` ON `fights` (`closed_at`) WHERE over = 1;--> statement-breakpoint
CREATE INDEX `characters_anywhere` ON `characters` (`user`);--> statement-breakpoint
-- Whoever gave a command, is or was the GM, came along with a party, or has asked for consent.
INSERT OR IGNORE INTO `participants` (`guild`, `fight`, `user`)
SELECT guild, fight, user FROM entries WHERE user IS NOT NULL
UNION SELECT guild, id, gm FROM fights
UNION SELECT guild, fight, substr(command, length('/gm handover to:') + 1) FROM entries WHERE command LIKE '/gm handover to:%'
UNION SELECT guild, fight, atom FROM entries, json_tree(iif(json_valid(events), events, '[]'))
	WHERE instr(events, '"owner"') AND key = 'owner' AND atom IS NOT NULL
UNION SELECT guild, fights.id, atom FROM fights, json_tree(iif(json_valid(details), details, '{}'))
	WHERE fullkey LIKE '%.asker.id';

--> statement-breakpoint
ALTER TABLE `fights` ADD `screen` text;--> statement-breakpoint
ALTER TABLE `characters` ADD `members` text;
