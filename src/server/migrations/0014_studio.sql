CREATE TABLE "drafts" (
	"tenant_id" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"name" text NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"author" text NOT NULL,
	"editors" text[] DEFAULT '{}' NOT NULL,
	"approved_by" text,
	"started_from" text NOT NULL,
	"published_as" text,
	"version" integer DEFAULT 1 NOT NULL,
	"save_ids" text[] DEFAULT '{}' NOT NULL,
	"edited" text NOT NULL,
	"base" text NOT NULL,
	"clashes" text NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "drafts_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "preview_links" (
	"tenant_id" text NOT NULL,
	"token_hash" text NOT NULL,
	"draft_id" uuid NOT NULL,
	"created_by" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "preview_links_tenant_id_token_hash_pk" PRIMARY KEY("tenant_id","token_hash")
);
--> statement-breakpoint
CREATE TABLE "publications" (
	"tenant_id" text PRIMARY KEY NOT NULL,
	"number" integer NOT NULL,
	"changes" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "site_heads" (
	"tenant_id" text PRIMARY KEY NOT NULL,
	"position" integer NOT NULL,
	"revision" text NOT NULL,
	"folder_key" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "site_history" (
	"tenant_id" text NOT NULL,
	"position" integer NOT NULL,
	"revision" text NOT NULL,
	"kind" text NOT NULL,
	"author" text,
	"editors" text[] DEFAULT '{}' NOT NULL,
	"approved_by" text,
	"title" text,
	"lapsed" text,
	"files" text,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "site_history_tenant_id_position_pk" PRIMARY KEY("tenant_id","position")
);
--> statement-breakpoint
ALTER TABLE "tenant_assets" ADD COLUMN "uploaded_at" timestamp with time zone;--> statement-breakpoint
CREATE INDEX "preview_links_draft_id_index" ON "preview_links" USING btree ("draft_id");--> statement-breakpoint
-- The history starts with the revisions that folders have had, and ends with the one that is served.
INSERT INTO "site_history" ("tenant_id", "position", "revision", "kind", "created_at")
SELECT "tenant_id", row_number() OVER (PARTITION BY "tenant_id" ORDER BY "at", "revision"), "revision", 'folder', "at"
FROM (
	SELECT "tenant_id", "revision", "first_served_at" AS "at" FROM "tenant_revisions"
	UNION ALL
	SELECT "tenant_id", "served"."revision", greatest("recorded_at", "latest"."first_served_at" + interval '1 millisecond')
	FROM "served_revisions" AS "served"
	JOIN (
		SELECT DISTINCT ON ("tenant_id") * FROM "tenant_revisions" ORDER BY "tenant_id", "first_served_at" DESC, "revision" DESC
	) AS "latest" USING ("tenant_id")
	WHERE "served"."revision" <> "latest"."revision"
) AS "past";--> statement-breakpoint
INSERT INTO "site_heads" ("tenant_id", "position", "revision", "folder_key")
SELECT DISTINCT ON ("tenant_id") "tenant_id", "position", "revision", '' FROM "site_history" ORDER BY "tenant_id", "position" DESC;
