CREATE TABLE "referral_links" (
	"tenant_id" text NOT NULL,
	"code" text NOT NULL,
	"member_id" uuid NOT NULL,
	"name" text NOT NULL,
	"visits" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone,
	CONSTRAINT "referral_links_tenant_id_code_pk" PRIMARY KEY("tenant_id","code")
);
--> statement-breakpoint
CREATE TABLE "agent_books" (
	"tenant_id" text PRIMARY KEY NOT NULL,
	"closed_until" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "contract_history" (
	"tenant_id" text NOT NULL,
	"contract_id" uuid NOT NULL,
	"version" integer NOT NULL,
	"news" text NOT NULL,
	"by" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "contract_history_tenant_id_contract_id_version_pk" PRIMARY KEY("tenant_id","contract_id","version")
);
--> statement-breakpoint
CREATE TABLE "contracts" (
	"tenant_id" text NOT NULL,
	"kind" text NOT NULL,
	"period" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "contracts_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid NOT NULL,
	"upline_id" uuid,
	"tiers" jsonb NOT NULL,
	"status" text NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"starts_at" timestamp with time zone,
	"ends_at" timestamp with time zone,
	CONSTRAINT "contracts_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "member_days" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"day" date NOT NULL,
	"bets" integer NOT NULL,
	"stake_fine" numeric NOT NULL,
	"win_fine" numeric NOT NULL,
	"reward_fine" numeric NOT NULL,
	"deposit_fine" numeric NOT NULL,
	"withdrawal_fine" numeric NOT NULL,
	CONSTRAINT "member_days_tenant_id_member_id_day_pk" PRIMARY KEY("tenant_id","member_id","day")
);
--> statement-breakpoint
CREATE TABLE "play_slots" (
	"tenant_id" text NOT NULL,
	"slot_start" timestamp with time zone NOT NULL,
	"member_id" uuid NOT NULL,
	"stake_fine" numeric NOT NULL,
	"net_loss_fine" numeric NOT NULL,
	CONSTRAINT "play_slots_tenant_id_slot_start_member_id_pk" PRIMARY KEY("tenant_id","slot_start","member_id")
);
--> statement-breakpoint
CREATE TABLE "settlement_schedules" (
	"tenant_id" text NOT NULL,
	"kind" text NOT NULL,
	"period" text NOT NULL,
	"period_start" timestamp with time zone NOT NULL,
	"period_end" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone NOT NULL,
	CONSTRAINT "settlement_schedules_tenant_id_kind_period_pk" PRIMARY KEY("tenant_id","kind","period")
);
--> statement-breakpoint
CREATE TABLE "settlement_runs" (
	"tenant_id" text NOT NULL,
	"kind" text NOT NULL,
	"period" text NOT NULL,
	"period_start" timestamp with time zone NOT NULL,
	"period_end" timestamp with time zone NOT NULL,
	"statements" integer NOT NULL,
	"paid_fine" numeric NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "settlement_runs_tenant_id_period_start_kind_period_pk" PRIMARY KEY("tenant_id","period_start","kind","period")
);
--> statement-breakpoint
CREATE TABLE "statements" (
	"tenant_id" text NOT NULL,
	"contract_id" uuid NOT NULL,
	"member_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"period_start" timestamp with time zone NOT NULL,
	"period_end" timestamp with time zone NOT NULL,
	"valid_bet_fine" numeric NOT NULL,
	"net_loss_fine" numeric NOT NULL,
	"carry_in_fine" numeric NOT NULL,
	"base_fine" numeric NOT NULL,
	"active_members" integer NOT NULL,
	"active_min_valid_bet_fine" numeric NOT NULL,
	"tier" jsonb,
	"gross_fine" numeric NOT NULL,
	"deductions_fine" numeric NOT NULL,
	"debt_in_fine" numeric NOT NULL,
	"payout_fine" numeric NOT NULL,
	"carry_out_fine" numeric NOT NULL,
	"debt_out_fine" numeric NOT NULL,
	CONSTRAINT "statements_tenant_id_contract_id_period_start_pk" PRIMARY KEY("tenant_id","contract_id","period_start")
);
--> statement-breakpoint
CREATE TABLE "team_days" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"day" date NOT NULL,
	"bets" integer NOT NULL,
	"stake_fine" numeric NOT NULL,
	"win_fine" numeric NOT NULL,
	"reward_fine" numeric NOT NULL,
	"deposit_fine" numeric NOT NULL,
	"withdrawal_fine" numeric NOT NULL,
	"players" integer NOT NULL,
	CONSTRAINT "team_days_tenant_id_member_id_day_pk" PRIMARY KEY("tenant_id","member_id","day")
);
--> statement-breakpoint
CREATE TABLE "activity" (
	"tenant_id" text NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "activity_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"bets" integer NOT NULL,
	"stake_fine" numeric NOT NULL,
	"win_fine" numeric NOT NULL,
	"deposit_fine" numeric NOT NULL,
	"withdrawal_fine" numeric NOT NULL,
	"reward_fine" numeric NOT NULL,
	CONSTRAINT "activity_tenant_id_position_pk" PRIMARY KEY("tenant_id","position")
);
--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "uplines" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "contracts_held" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "game_transactions" ADD COLUMN "closed_round" text;--> statement-breakpoint
CREATE INDEX "referral_links_member" ON "referral_links" USING btree ("tenant_id","member_id");--> statement-breakpoint
CREATE INDEX "contracts_member" ON "contracts" USING btree ("tenant_id","member_id");--> statement-breakpoint
CREATE INDEX "contracts_upline" ON "contracts" USING btree ("tenant_id","upline_id");--> statement-breakpoint
CREATE UNIQUE INDEX "contracts_one_held" ON "contracts" USING btree ("tenant_id","kind","member_id") WHERE "contracts"."status" in ('active', 'endRequested');--> statement-breakpoint
CREATE INDEX "settlement_schedules_due" ON "settlement_schedules" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "statements_member" ON "statements" USING btree ("tenant_id","member_id","kind","period_end");--> statement-breakpoint
CREATE INDEX "members_uplines" ON "members" USING gin ("uplines");--> statement-breakpoint
CREATE INDEX "game_transactions_closed" ON "game_transactions" USING btree ("tenant_id","closed_round","member_id") WHERE "game_transactions"."closed_round" is not null;--> statement-breakpoint
WITH RECURSIVE placed (tenant_id, id, uplines) AS (
	SELECT tenant_id, id, '{}'::uuid[] FROM "members" WHERE upline_id IS NULL
	UNION ALL
	SELECT m.tenant_id, m.id, placed.uplines || placed.id FROM "members" m
	JOIN placed ON m.tenant_id = placed.tenant_id AND m.upline_id = placed.id)
UPDATE "members" SET uplines = placed.uplines FROM placed
WHERE members.tenant_id = placed.tenant_id AND members.id = placed.id AND members.upline_id IS NOT NULL;--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "statements" EXECUTE FUNCTION refuse_change();--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "contract_history" EXECUTE FUNCTION refuse_change();
