CREATE TABLE "sign_ins" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "sign_ins_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"outcome" text NOT NULL,
	"ip" text NOT NULL,
	"device" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "sign_ins_tenant_id_member_id_position_pk" PRIMARY KEY("tenant_id","member_id","position")
);
--> statement-breakpoint
CREATE TABLE "staff" (
	"tenant_id" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"username" text NOT NULL,
	"role" text NOT NULL,
	"password_hash" text,
	"authenticator_secret" text NOT NULL,
	"authenticator_step" integer DEFAULT 0 NOT NULL,
	"invitation_hash" text,
	"invitation_expires_at" timestamp with time zone,
	"disabled" boolean DEFAULT false NOT NULL,
	CONSTRAINT "staff_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "staff_sessions" (
	"tenant_id" text NOT NULL,
	"token_hash" text NOT NULL,
	"staff_id" uuid NOT NULL,
	"last_seen_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "staff_sessions_tenant_id_token_hash_pk" PRIMARY KEY("tenant_id","token_hash")
);
--> statement-breakpoint
CREATE TABLE "deposits" (
	"tenant_id" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "deposits_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"method" text NOT NULL,
	"status" text NOT NULL,
	"amount_minor" bigint NOT NULL,
	"fee_minor" bigint NOT NULL,
	"reported" text,
	"reason" text,
	"expires_at" timestamp with time zone,
	"paid_at" timestamp with time zone,
	"sandbox_pays_at" timestamp with time zone,
	CONSTRAINT "deposits_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "payout_accounts" (
	"tenant_id" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "payout_accounts_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"bank_name" text NOT NULL,
	"account_name" text NOT NULL,
	"account_number" text NOT NULL,
	CONSTRAINT "payout_accounts_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "proofs" (
	"tenant_id" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "proofs_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"withdrawal_id" uuid NOT NULL,
	"media_type" text NOT NULL,
	"content" "bytea" NOT NULL,
	CONSTRAINT "proofs_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "withdrawals" (
	"tenant_id" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "withdrawals_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"status" text NOT NULL,
	"amount_minor" bigint NOT NULL,
	"fee_minor" bigint NOT NULL,
	"arrived_minor" bigint,
	"refunded_minor" bigint,
	"pay_to" jsonb NOT NULL,
	"proof_ids" uuid[] DEFAULT '{}' NOT NULL,
	"reason" text,
	"claimed_by" text,
	"paid_at" timestamp with time zone,
	"deadline" timestamp with time zone,
	"remaining_ms" bigint,
	"language" text NOT NULL,
	"origin" text NOT NULL,
	"message_due_at" timestamp with time zone,
	"message_attempts" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "withdrawals_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "ledger_books" (
	"tenant_id" text PRIMARY KEY NOT NULL,
	"currency" text NOT NULL,
	"live" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ledger_entries" (
	"tenant_id" text NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "ledger_entries_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"transfer_id" uuid NOT NULL,
	"account" text NOT NULL,
	"member_id" uuid,
	"amount_minor" bigint NOT NULL,
	"balance_minor" bigint,
	"kind" text NOT NULL,
	"counterparty_id" uuid,
	"posted_at" timestamp with time zone NOT NULL,
	CONSTRAINT "ledger_entries_tenant_id_position_pk" PRIMARY KEY("tenant_id","position")
);
--> statement-breakpoint
CREATE TABLE "ledger_transfers" (
	"tenant_id" text NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"purpose" text NOT NULL,
	"reference" text NOT NULL,
	"note" text,
	CONSTRAINT "ledger_transfers_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "ledger_wallets" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"available_minor" bigint NOT NULL,
	"held_minor" bigint NOT NULL,
	"posted_at" timestamp with time zone NOT NULL,
	CONSTRAINT "ledger_wallets_tenant_id_member_id_pk" PRIMARY KEY("tenant_id","member_id"),
	CONSTRAINT "ledger_wallets_held" CHECK ("ledger_wallets"."held_minor" >= 0)
);
--> statement-breakpoint
CREATE TABLE "audit_events" (
	"tenant_id" text NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "audit_events_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"staff" text NOT NULL,
	"action" text NOT NULL,
	"member_id" uuid,
	"details" jsonb NOT NULL,
	"ip" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "audit_events_tenant_id_position_pk" PRIMARY KEY("tenant_id","position")
);
--> statement-breakpoint
CREATE TABLE "maintenance_switches" (
	"tenant_id" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "request_keys" (
	"tenant_id" text NOT NULL,
	"actor_id" uuid NOT NULL,
	"operation" text NOT NULL,
	"key" text NOT NULL,
	"payload_hash" text NOT NULL,
	"outcome" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "request_keys_tenant_id_actor_id_operation_key_pk" PRIMARY KEY("tenant_id","actor_id","operation","key")
);
--> statement-breakpoint
CREATE TABLE "deliveries" (
	"tenant_id" text NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "deliveries_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid,
	"channel" text NOT NULL,
	"recipient" text NOT NULL,
	"purpose" text NOT NULL,
	"outcome" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "deliveries_tenant_id_position_pk" PRIMARY KEY("tenant_id","position")
);
--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "suspended_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "sign_ins" ADD CONSTRAINT "sign_ins_member_fk" FOREIGN KEY ("tenant_id","member_id") REFERENCES "public"."members"("tenant_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff_sessions" ADD CONSTRAINT "staff_sessions_staff_fk" FOREIGN KEY ("tenant_id","staff_id") REFERENCES "public"."staff"("tenant_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proofs" ADD CONSTRAINT "proofs_withdrawal_fk" FOREIGN KEY ("tenant_id","withdrawal_id") REFERENCES "public"."withdrawals"("tenant_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_transfer_fk" FOREIGN KEY ("tenant_id","transfer_id") REFERENCES "public"."ledger_transfers"("tenant_id","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sign_ins_age" ON "sign_ins" USING btree ("created_at");--> statement-breakpoint
CREATE UNIQUE INDEX "staff_username" ON "staff" USING btree ("tenant_id","username");--> statement-breakpoint
CREATE INDEX "deposits_member" ON "deposits" USING btree ("tenant_id","member_id","position");--> statement-breakpoint
CREATE INDEX "deposits_status" ON "deposits" USING btree ("tenant_id","status","method");--> statement-breakpoint
CREATE INDEX "deposits_paid" ON "deposits" USING btree ("tenant_id","paid_at");--> statement-breakpoint
CREATE INDEX "deposits_delayed" ON "deposits" USING btree ("sandbox_pays_at") WHERE "deposits"."sandbox_pays_at" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "payout_accounts_once" ON "payout_accounts" USING btree ("tenant_id","member_id","bank_name","account_number");--> statement-breakpoint
CREATE INDEX "withdrawals_member" ON "withdrawals" USING btree ("tenant_id","member_id","position");--> statement-breakpoint
CREATE INDEX "withdrawals_status" ON "withdrawals" USING btree ("status","tenant_id");--> statement-breakpoint
CREATE INDEX "withdrawals_paid" ON "withdrawals" USING btree ("tenant_id","paid_at");--> statement-breakpoint
CREATE INDEX "withdrawals_deadline" ON "withdrawals" USING btree ("deadline") WHERE "withdrawals"."deadline" is not null;--> statement-breakpoint
CREATE INDEX "withdrawals_message" ON "withdrawals" USING btree ("message_due_at") WHERE "withdrawals"."message_due_at" is not null;--> statement-breakpoint
CREATE INDEX "ledger_entries_history" ON "ledger_entries" USING btree ("tenant_id","member_id","posted_at","position") WHERE "ledger_entries"."account" = 'available';--> statement-breakpoint
CREATE INDEX "ledger_entries_history_by_kind" ON "ledger_entries" USING btree ("tenant_id","member_id","kind","posted_at","position") WHERE "ledger_entries"."account" = 'available';--> statement-breakpoint
CREATE UNIQUE INDEX "ledger_transfers_once" ON "ledger_transfers" USING btree ("tenant_id","purpose","reference");--> statement-breakpoint
CREATE INDEX "audit_events_member" ON "audit_events" USING btree ("tenant_id","member_id","position");--> statement-breakpoint
CREATE INDEX "deliveries_member" ON "deliveries" USING btree ("tenant_id","member_id");--> statement-breakpoint
CREATE INDEX "deliveries_recipient" ON "deliveries" USING btree ("tenant_id","recipient");--> statement-breakpoint
CREATE INDEX "deliveries_age" ON "deliveries" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "members_created" ON "members" USING btree ("tenant_id","created_at");--> statement-breakpoint
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END $$;--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "ledger_entries" EXECUTE FUNCTION refuse_change();--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "ledger_transfers" EXECUTE FUNCTION refuse_change();--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "audit_events" EXECUTE FUNCTION refuse_change();
