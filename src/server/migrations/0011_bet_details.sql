ALTER TABLE "bets" ADD COLUMN "draw" text;--> statement-breakpoint
ALTER TABLE "bets" ADD COLUMN "pick" text;