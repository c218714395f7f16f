CREATE TABLE `characters` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild` text NOT NULL,
	`user` text NOT NULL,
	`rules` text NOT NULL,
	`creature` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `characters_by_user` ON `characters` (`guild`,`user`);--> statement-breakpoint
CREATE TABLE `entries` (
	`guild` text NOT NULL,
	`fight` integer NOT NULL,
	`number` integer NOT NULL,
	`parent` integer,
	`kind` text NOT NULL,
	`at` integer NOT NULL,
	`user` text,
	`command` text NOT NULL,
	`secret` integer NOT NULL,
	`story` text NOT NULL,
	`events` text NOT NULL,
	`pilot` text NOT NULL,
	`snapshot` text,
	PRIMARY KEY(`fight`, `number`),
	FOREIGN KEY (`fight`) REFERENCES `fights`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `fights` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild` text NOT NULL,
	`channel` text NOT NULL,
	`rules` text NOT NULL,
	`gm` text NOT NULL,
	`language` text NOT NULL,
	`over` integer NOT NULL,
	`live` integer NOT NULL,
	`nudge_at` integer,
	`tracker` text,
	`ledger` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `fights_by_channel` ON `fights` (`guild`,`channel`);--> statement-breakpoint
CREATE INDEX `live_fights` ON `fights` (`guild`) WHERE live = 1;--> statement-breakpoint
CREATE INDEX `fights_to_nudge` ON `fights` (`nudge_at`) WHERE nudge_at is not null;--> statement-breakpoint
CREATE TABLE `packs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild` text NOT NULL,
	`name` text NOT NULL,
	`rules` text NOT NULL,
	`bytes` integer NOT NULL,
	`hash` text NOT NULL,
	`content` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `packs_by_name` ON `packs` (`guild`,`name`);--> statement-breakpoint
CREATE TABLE `receipts` (
	`id` text PRIMARY KEY NOT NULL,
	`guild` text NOT NULL,
	`channel` text NOT NULL,
	`at` integer NOT NULL,
	`untold` text
);
--> statement-breakpoint
CREATE INDEX `untold_receipts` ON `receipts` (`at`) WHERE untold is not null;--> statement-breakpoint
CREATE TABLE `settings` (
	`guild` text PRIMARY KEY NOT NULL,
	`language` text,
	`gm_role` text,
	`remind_after` integer,
	`pass_after` integer,
	`house_rules` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `shards` (
	`id` integer PRIMARY KEY NOT NULL,
	`count` integer NOT NULL
);
