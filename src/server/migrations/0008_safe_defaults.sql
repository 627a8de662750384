-- Renamed, so that a node of the last release fails rather than compare hashes of two kinds. The server gives them their key.
ALTER TABLE "safeguards" RENAME COLUMN "marks" TO "identity_hashes";--> statement-breakpoint
ALTER TABLE "exclusions" RENAME COLUMN "marks" TO "identity_hashes";--> statement-breakpoint
UPDATE "deposits" SET "expires_at" = "created_at" + interval '72 hours' WHERE "expires_at" IS NULL;--> statement-breakpoint
ALTER TABLE "staff" ALTER COLUMN "authenticator_secret" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "deposits" ALTER COLUMN "expires_at" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "safeguards" ALTER COLUMN "marketing" DROP DEFAULT;--> statement-breakpoint
ALTER TABLE "safeguards" ALTER COLUMN "marketing" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "known_places" ADD COLUMN "ip" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "known_places" ADD COLUMN "user_agent" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "recovery_code_hashes" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "deposits" ADD COLUMN "withdraw_only_minor" bigint;--> statement-breakpoint
ALTER TABLE "safeguards" ADD COLUMN "verified_hashes" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "safeguards" ADD COLUMN "person_id" uuid DEFAULT gen_random_uuid() NOT NULL;--> statement-breakpoint
CREATE INDEX "safeguards_person" ON "safeguards" USING btree ("tenant_id","person_id");--> statement-breakpoint
-- It was on for everyone who had not turned it off, so true did not mean that they chose it.
UPDATE "safeguards" SET "marketing" = NULL WHERE "marketing";--> statement-breakpoint
-- An authenticator that was being set up.
DELETE FROM "tickets" WHERE jsonb_typeof("data") = 'object' AND "data" ->> 'secret' IS NOT NULL;--> statement-breakpoint
UPDATE "play_archives" SET "content" = "content" - '{password_hash,payment_password_hash,authenticator_secret,data}'::text[] WHERE "source" IN ('members', 'tickets');--> statement-breakpoint
UPDATE "play_archives" SET "content" = "content" - 'marks' || jsonb_build_object('identity_hashes', "content" -> 'marks') WHERE "source" = 'safeguards';
