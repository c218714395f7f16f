CREATE TABLE `tombstones` (
	`hash` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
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
CREATE INDEX `links_by_channel` ON `links` (`guild`,`channel`);--> statement-breakpoint
CREATE TABLE `side_effects` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild` text NOT NULL,
	`channel` text NOT NULL,
	`user` text NOT NULL,
	`fight` integer,
	`entry` integer,
	`effect` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `side_effects_by_channel` ON `side_effects` (`guild`,`channel`);--> statement-breakpoint
ALTER TABLE `characters` ADD `class` text;--> statement-breakpoint
ALTER TABLE `characters` ADD `won` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `characters` ADD `edited` text DEFAULT '{"coins":0,"potions":0}' NOT NULL;--> statement-breakpoint
ALTER TABLE `characters` ADD `lost` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `characters` ADD `granted_experience` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `characters` ADD `feats` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `characters` ADD `adventure` integer;--> statement-breakpoint
ALTER TABLE `packs` ADD `open` integer DEFAULT false NOT NULL;--> statement-breakpoint
-- What each fight has paid each saved character tells what they have won, and which adventure they are on.
CREATE TEMP TABLE `paid` AS
	SELECT f.id AS fight, p.value ->> 'character' AS who, p.value -> 'bought' AS bought,
		f.live AND f.details ->> '$.setup[0].opening.adventure' IS NOT NULL AS is_open_adventure
	FROM fights f, json_each(iif(json_valid(f.details), f.details, '{}'), '$.paid') p;--> statement-breakpoint
UPDATE `characters` SET `won` = gains.won
	FROM (SELECT who, json_group_array(json(b.value)) AS won FROM paid, json_each(paid.bought) b GROUP BY who) gains
	WHERE gains.who = characters.id;--> statement-breakpoint
UPDATE `characters` SET `adventure` = ways.fight
	FROM (SELECT who, max(fight) AS fight FROM paid WHERE is_open_adventure GROUP BY who) ways
	WHERE ways.who = characters.id;--> statement-breakpoint
DROP TABLE `paid`;--> statement-breakpoint
-- The gifts that `/undo` can still take back were noted with their channel's fight.
INSERT INTO `side_effects` (guild, channel, user, fight, entry, effect)
	SELECT f.guild, f.channel, f.gm, f.id, e.value ->> 'entry', json_object('gift', e.value -> 'gift')
	FROM fights f, json_each(iif(json_valid(f.details), f.details, '{}'), '$.sideEffects') e
	WHERE e.value -> 'gift' IS NOT NULL ORDER BY f.id, e.key;
--> statement-breakpoint
-- A reply that is still owed was plain text, and is now JSON.
UPDATE `receipts` SET `untold` = json_quote(`untold`) WHERE `untold` IS NOT NULL;
