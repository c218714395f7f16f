ALTER TABLE `characters` ADD `lost` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `characters` ADD `granted` integer DEFAULT 0 NOT NULL;