CREATE TABLE "feedback" (
	"tenant_id" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "feedback_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid,
	"created_at" timestamp with time zone NOT NULL,
	"email" text,
	"question_type" text NOT NULL,
	"content" text NOT NULL,
	"language" text NOT NULL,
	"closed" boolean DEFAULT false NOT NULL,
	CONSTRAINT "feedback_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "inbox_entries" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"read" boolean DEFAULT false NOT NULL,
	CONSTRAINT "inbox_entries_tenant_id_member_id_id_pk" PRIMARY KEY("tenant_id","member_id","id")
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"tenant_id" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "messages_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"title" text NOT NULL,
	"text" text NOT NULL,
	"staff" text,
	"recipients" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "messages_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "reward_claims" (
	"tenant_id" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "reward_claims_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"offer_id" text NOT NULL,
	"turn" text NOT NULL,
	"step" integer DEFAULT 0 NOT NULL,
	"kind" text NOT NULL,
	"title" text NOT NULL,
	"language" text NOT NULL,
	"status" text NOT NULL,
	"amount_minor" bigint DEFAULT 0 NOT NULL,
	"points" bigint DEFAULT 0 NOT NULL,
	"terms" jsonb,
	"required_fine" numeric DEFAULT 0 NOT NULL,
	"wagered_fine" numeric DEFAULT 0 NOT NULL,
	"started_at" timestamp with time zone,
	"expires_at" timestamp with time zone,
	"comment" text,
	"image_ids" uuid[] DEFAULT '{}' NOT NULL,
	"reason" text,
	"paid_at" timestamp with time zone,
	CONSTRAINT "reward_claims_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "point_entries" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"reason" text NOT NULL,
	"reference" text NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "point_entries_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"points" bigint NOT NULL,
	"detail" text,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "point_entries_key" PRIMARY KEY("tenant_id","member_id","reason","reference")
);
--> statement-breakpoint
CREATE TABLE "redemptions" (
	"tenant_id" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "redemptions_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"item_id" text NOT NULL,
	"title" text NOT NULL,
	"language" text NOT NULL,
	"quantity" integer NOT NULL,
	"points" bigint NOT NULL,
	"amount_minor" bigint NOT NULL,
	"delivery" text,
	"status" text NOT NULL,
	"reason" text,
	CONSTRAINT "redemptions_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "reward_accounts" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"valid_bet_fine" numeric DEFAULT 0 NOT NULL,
	"deposit_fine" numeric DEFAULT 0 NOT NULL,
	"rebate_fine" numeric DEFAULT 0 NOT NULL,
	"points" bigint DEFAULT 0 NOT NULL,
	"points_carry_fine" numeric DEFAULT 0 NOT NULL,
	CONSTRAINT "reward_accounts_tenant_id_member_id_pk" PRIMARY KEY("tenant_id","member_id")
);
--> statement-breakpoint
CREATE TABLE "reward_days" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"day" date NOT NULL,
	"game_type" text NOT NULL,
	"bets" integer NOT NULL,
	"valid_bet_fine" numeric NOT NULL,
	"deposit_fine" numeric NOT NULL,
	CONSTRAINT "reward_days_key" PRIMARY KEY("tenant_id","member_id","day","game_type")
);
--> statement-breakpoint
CREATE TABLE "reward_stocks" (
	"tenant_id" text NOT NULL,
	"key" text NOT NULL,
	"taken" integer NOT NULL,
	CONSTRAINT "reward_stocks_tenant_id_key_pk" PRIMARY KEY("tenant_id","key")
);
--> statement-breakpoint
ALTER TABLE "proofs" DROP CONSTRAINT "proofs_withdrawal_fk";
--> statement-breakpoint
ALTER TABLE "activity" ADD COLUMN "game_type" text;--> statement-breakpoint
ALTER TABLE "activity" ADD COLUMN "placed_at" timestamp with time zone;--> statement-breakpoint
CREATE INDEX "feedback_open" ON "feedback" USING btree ("tenant_id","position") WHERE not "feedback"."closed";--> statement-breakpoint
CREATE INDEX "messages_by_staff" ON "messages" USING btree ("tenant_id","position") WHERE "messages"."staff" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "reward_claims_once" ON "reward_claims" USING btree ("tenant_id","member_id","offer_id","turn");--> statement-breakpoint
CREATE INDEX "reward_claims_open" ON "reward_claims" USING btree ("tenant_id","status","member_id") WHERE "reward_claims"."status" in ('joined', 'process', 'applying');--> statement-breakpoint
CREATE INDEX "reward_claims_missions" ON "reward_claims" USING btree ("tenant_id","paid_at") WHERE "reward_claims"."kind" = 'mission';--> statement-breakpoint
CREATE INDEX "redemptions_member" ON "redemptions" USING btree ("tenant_id","member_id","position");--> statement-breakpoint
CREATE INDEX "redemptions_waiting" ON "redemptions" USING btree ("tenant_id","position") WHERE "redemptions"."status" = 'process';--> statement-breakpoint
CREATE INDEX "reward_days_age" ON "reward_days" USING btree ("day");--> statement-breakpoint
ALTER TABLE "proofs" DROP COLUMN "withdrawal_id";