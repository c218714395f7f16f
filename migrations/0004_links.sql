CREATE TABLE `links` (
	`hash` text PRIMARY KEY NOT NULL,
	`guild` text NOT NULL,
	`channel` text NOT NULL,
	`kind` text NOT NULL,
	`user` text NOT NULL,
	`name` text,
	`hero` text,
	`used_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `links_by_channel` ON `links` (`guild`,`channel`);