CREATE TABLE "aggregator_lists" (
	"account" text PRIMARY KEY NOT NULL,
	"rows" text,
	"version" text,
	"due_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "favourites" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"game_code" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "favourites_tenant_id_member_id_game_code_pk" PRIMARY KEY("tenant_id","member_id","game_code")
);
--> statement-breakpoint
CREATE TABLE "bet_fetches" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"fetched_until" timestamp with time zone NOT NULL,
	"active_at" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone NOT NULL,
	CONSTRAINT "bet_fetches_tenant_id_member_id_pk" PRIMARY KEY("tenant_id","member_id")
);
--> statement-breakpoint
CREATE TABLE "bets" (
	"tenant_id" text NOT NULL,
	"id" text NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "bets_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid NOT NULL,
	"round" text NOT NULL,
	"game_code" text NOT NULL,
	"game_name" text NOT NULL,
	"vassalage" text NOT NULL,
	"game_type" text NOT NULL,
	"at_vendor" boolean NOT NULL,
	"status" text NOT NULL,
	"stake_fine" bigint NOT NULL,
	"win_fine" bigint NOT NULL,
	"placed_at" timestamp with time zone NOT NULL,
	"settled_at" timestamp with time zone,
	"rolled_back_at" timestamp with time zone,
	CONSTRAINT "bets_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "game_sessions" (
	"tenant_id" text NOT NULL,
	"token_hash" text NOT NULL,
	"member_id" uuid NOT NULL,
	"sign_in_id" uuid NOT NULL,
	"game_code" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "game_sessions_tenant_id_token_hash_pk" PRIMARY KEY("tenant_id","token_hash")
);
--> statement-breakpoint
CREATE TABLE "game_transactions" (
	"tenant_id" text NOT NULL,
	"id" text NOT NULL,
	"kind" text NOT NULL,
	"member_id" uuid NOT NULL,
	"reference_id" text,
	"amount_fine" bigint NOT NULL,
	"fingerprint" text NOT NULL,
	"undone" boolean NOT NULL,
	CONSTRAINT "game_transactions_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "game_transfers" (
	"tenant_id" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"member_id" uuid NOT NULL,
	"vassalage" text NOT NULL,
	"product" text NOT NULL,
	"direction" text NOT NULL,
	"amount_fine" bigint NOT NULL,
	"status" text NOT NULL,
	"due_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	"decided_at" timestamp with time zone,
	CONSTRAINT "game_transfers_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "vendor_rounds" (
	"tenant_id" text NOT NULL,
	"player" text NOT NULL,
	"token" text,
	"game_code" text NOT NULL,
	"game_type" text NOT NULL,
	"product" text NOT NULL,
	"holds_money" boolean NOT NULL,
	"id" uuid NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "vendor_rounds_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"stake_fine" bigint NOT NULL,
	"pick" text NOT NULL,
	"numero" text,
	"outcome" jsonb,
	"win_fine" bigint,
	"state" text NOT NULL,
	"due_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	"done_at" timestamp with time zone,
	CONSTRAINT "vendor_rounds_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "vendor_sessions" (
	"tenant_id" text NOT NULL,
	"player" text NOT NULL,
	"token" text,
	"game_code" text NOT NULL,
	"game_type" text NOT NULL,
	"product" text NOT NULL,
	"holds_money" boolean NOT NULL,
	"session_hash" text NOT NULL,
	"name" text NOT NULL,
	"image_url" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "vendor_sessions_tenant_id_session_hash_pk" PRIMARY KEY("tenant_id","session_hash")
);
--> statement-breakpoint
CREATE TABLE "vendor_transfers" (
	"tenant_id" text NOT NULL,
	"id" text NOT NULL,
	"accepted" boolean NOT NULL,
	CONSTRAINT "vendor_transfers_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "vendor_wallets" (
	"tenant_id" text NOT NULL,
	"player" text NOT NULL,
	"product" text NOT NULL,
	"balance_fine" bigint NOT NULL,
	CONSTRAINT "vendor_wallets_tenant_id_player_product_pk" PRIMARY KEY("tenant_id","player","product")
);
--> statement-breakpoint
ALTER TABLE "ledger_wallets" ADD COLUMN "remainder_fine" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "bet_fetches_due" ON "bet_fetches" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "bets_member" ON "bets" USING btree ("tenant_id","member_id","placed_at");--> statement-breakpoint
CREATE INDEX "bets_placed" ON "bets" USING btree ("tenant_id","placed_at");--> statement-breakpoint
CREATE INDEX "bets_round" ON "bets" USING btree ("tenant_id","round");--> statement-breakpoint
CREATE INDEX "bets_settled" ON "bets" USING btree ("tenant_id","settled_at") WHERE "bets"."status" = 'settled';--> statement-breakpoint
CREATE INDEX "bets_won" ON "bets" USING btree ("tenant_id","settled_at") WHERE "bets"."win_fine" > "bets"."stake_fine";--> statement-breakpoint
CREATE INDEX "game_sessions_member" ON "game_sessions" USING btree ("tenant_id","member_id","created_at");--> statement-breakpoint
CREATE INDEX "game_sessions_age" ON "game_sessions" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "game_transactions_reference" ON "game_transactions" USING btree ("tenant_id","reference_id") WHERE "game_transactions"."reference_id" is not null;--> statement-breakpoint
CREATE INDEX "game_transfers_member" ON "game_transfers" USING btree ("tenant_id","member_id");--> statement-breakpoint
CREATE INDEX "game_transfers_due" ON "game_transfers" USING btree ("due_at") WHERE "game_transfers"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "vendor_rounds_player" ON "vendor_rounds" USING btree ("tenant_id","player","position");--> statement-breakpoint
CREATE INDEX "vendor_rounds_due" ON "vendor_rounds" USING btree ("due_at") WHERE "vendor_rounds"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "vendor_sessions_age" ON "vendor_sessions" USING btree ("expires_at");