CREATE TABLE "exclusions" (
	"tenant_id" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "exclusions_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"kind" text NOT NULL,
	"marks" text[] NOT NULL,
	"ends_at" timestamp with time zone,
	"lifted_at" timestamp with time zone,
	"reason" text,
	CONSTRAINT "exclusions_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "withdraw_only_shares" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"reference" text NOT NULL,
	"amount_fine" numeric NOT NULL,
	CONSTRAINT "withdraw_only_shares_tenant_id_reference_pk" PRIMARY KEY("tenant_id","reference")
);
--> statement-breakpoint
CREATE TABLE "player_limits" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"period" text NOT NULL,
	"most" numeric NOT NULL,
	"confirmable_at" timestamp with time zone,
	"wanted" numeric,
	CONSTRAINT "player_limits_tenant_id_member_id_kind_period_pk" PRIMARY KEY("tenant_id","member_id","kind","period")
);
--> statement-breakpoint
CREATE TABLE "safeguards" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"live" boolean NOT NULL,
	"marks" text[] DEFAULT '{}' NOT NULL,
	"prompt_answered" boolean DEFAULT false NOT NULL,
	"reality_minutes" integer,
	"marketing" boolean DEFAULT true NOT NULL,
	"identity" text DEFAULT 'none' NOT NULL,
	"identity_reason" text,
	"identity_sent_at" timestamp with time zone,
	"document_ids" uuid[] DEFAULT '{}' NOT NULL,
	"withdraw_only_fine" numeric DEFAULT 0 NOT NULL,
	"register_answer" text DEFAULT 'unanswered' NOT NULL,
	"register_asked_at" timestamp with time zone,
	CONSTRAINT "safeguards_tenant_id_member_id_pk" PRIMARY KEY("tenant_id","member_id")
);
--> statement-breakpoint
CREATE TABLE "sittings" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"started_at" timestamp with time zone NOT NULL,
	"last_at" timestamp with time zone NOT NULL,
	"checked_at" timestamp with time zone NOT NULL,
	CONSTRAINT "sittings_tenant_id_member_id_started_at_pk" PRIMARY KEY("tenant_id","member_id","started_at")
);
--> statement-breakpoint
CREATE TABLE "brand_licensees" (
	"tenant_id" text PRIMARY KEY NOT NULL,
	"licensee" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "play_archives" (
	"tenant_id" text NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "play_archives_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"archived_at" timestamp with time zone NOT NULL,
	"source" text NOT NULL,
	"content" jsonb NOT NULL,
	CONSTRAINT "play_archives_tenant_id_position_pk" PRIMARY KEY("tenant_id","position")
);
--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "member_id" uuid;--> statement-breakpoint
CREATE INDEX "exclusions_member" ON "exclusions" USING btree ("tenant_id","member_id");--> statement-breakpoint
CREATE INDEX "exclusions_marks" ON "exclusions" USING gin ("marks") WITH (fastupdate=false);--> statement-breakpoint
CREATE INDEX "exclusions_age" ON "exclusions" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "safeguards_marks" ON "safeguards" USING gin ("marks");--> statement-breakpoint
CREATE INDEX "safeguards_documents" ON "safeguards" USING btree ("tenant_id","identity_sent_at") WHERE "safeguards"."identity" = 'pending';--> statement-breakpoint
INSERT INTO "safeguards" (tenant_id, member_id, live)
SELECT tenant_id, id, coalesce(live, false) FROM "members" LEFT JOIN "ledger_books" USING (tenant_id) WHERE type <> 4;--> statement-breakpoint
INSERT INTO "player_limits" (tenant_id, member_id, kind, period, most)
SELECT tenant_id, id, kind, 'day', (profile ->> field)::numeric * unit
FROM "members", (VALUES ('loss', 'lossLimit', 100000), ('time', 'timeLimit', 1)) AS given (kind, field, unit)
WHERE profile ->> field ~ '^\d+$';--> statement-breakpoint
UPDATE "members" SET profile = profile - 'lossLimit' - 'timeLimit' WHERE profile <> profile - 'lossLimit' - 'timeLimit';--> statement-breakpoint
CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF TG_OP = 'DELETE' AND current_setting('marquee.archiving', true) = 'on' THEN
		RETURN NULL;
	END IF;
	RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END $$;
