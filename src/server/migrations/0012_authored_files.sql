CREATE TABLE "authored_files" (
	"key" text PRIMARY KEY NOT NULL,
	"content" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tenant_assets" (
	"tenant_id" text NOT NULL,
	"key" text NOT NULL,
	CONSTRAINT "tenant_assets_tenant_id_key_pk" PRIMARY KEY("tenant_id","key")
);
--> statement-breakpoint
ALTER TABLE "served_revisions" ADD COLUMN "recorded_at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL;--> statement-breakpoint
ALTER TABLE "served_revisions" ADD COLUMN "removed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "tenant_revisions" ADD COLUMN "file_keys" text;--> statement-breakpoint
-- Read as text, since a source may hold an escape that PostgreSQL's JSON types refuse. "assets" is its last object.
INSERT INTO "tenant_assets" ("tenant_id", "key")
SELECT DISTINCT "tenant_id", (regexp_matches(split_part("source", '"assets":{', -1), ':"/brand/files/([0-9a-f]+\.\w+)"', 'g'))[1]
FROM "tenant_revisions";
