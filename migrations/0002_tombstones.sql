CREATE TABLE `tombstones` (
	`hash` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
