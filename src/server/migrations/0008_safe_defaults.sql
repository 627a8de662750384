-- Renamed, so that a node of the last release fails rather than compare hashes of two kinds. The server gives them their key.
ALTER TABLE "safeguards" RENAME COLUMN "marks" TO "identity_hashes";--> statement-breakpoint
ALTER TABLE "exclusions" RENAME COLUMN "marks" TO "identity_hashes";--> statement-breakpoint
UPDATE "deposits" SET "expires_at" = "created_at" + interval '72 hours' WHERE "expires_at" IS NULL;--> statement-breakpoint
CREATE TABLE "unbooked_transactions" (
	"tenant_id" text NOT NULL,
	"id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"game_code" text NOT NULL,
	"amount_fine" bigint,
	"problem" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"closed_at" timestamp with time zone,
	CONSTRAINT "unbooked_transactions_tenant_id_id_pk" PRIMARY KEY("tenant_id","id")
);
--> statement-breakpoint
CREATE TABLE "report_balances" (
	"tenant_id" text NOT NULL,
	"member_id" uuid NOT NULL,
	"wallet_fine" numeric NOT NULL,
	"at_vendors_fine" numeric NOT NULL,
	CONSTRAINT "report_balances_tenant_id_member_id_pk" PRIMARY KEY("tenant_id","member_id")
);
--> statement-breakpoint
CREATE TABLE "report_books" (
	"tenant_id" text PRIMARY KEY NOT NULL,
	"first_open_day" date
);
--> statement-breakpoint
CREATE TABLE "report_days" (
	"tenant_id" text NOT NULL,
	"day" date NOT NULL,
	"figure" text NOT NULL,
	"amount" numeric NOT NULL,
	CONSTRAINT "report_days_tenant_id_day_figure_pk" PRIMARY KEY("tenant_id","day","figure")
);
--> statement-breakpoint
CREATE TABLE "report_queue" (
	"tenant_id" text NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "report_queue_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"changes" jsonb NOT NULL,
	CONSTRAINT "report_queue_tenant_id_position_pk" PRIMARY KEY("tenant_id","position")
);
--> statement-breakpoint
ALTER TABLE "staff" ALTER COLUMN "authenticator_secret" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "deposits" ALTER COLUMN "expires_at" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "safeguards" ALTER COLUMN "marketing" DROP DEFAULT;--> statement-breakpoint
ALTER TABLE "safeguards" ALTER COLUMN "marketing" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "known_places" ADD COLUMN "ip" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "known_places" ADD COLUMN "user_agent" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "recovery_code_hashes" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "game_sessions" ADD COLUMN "country" text;--> statement-breakpoint
ALTER TABLE "game_transfers" ADD COLUMN "tries" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "game_transfers" ADD COLUMN "refused_tries" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "game_transfers" ADD COLUMN "asking_until" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "game_transfers" ADD COLUMN "last_answer" text;--> statement-breakpoint
ALTER TABLE "deposits" ADD COLUMN "withdraw_only_minor" bigint;--> statement-breakpoint
ALTER TABLE "safeguards" ADD COLUMN "verified_hashes" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "safeguards" ADD COLUMN "person_id" uuid DEFAULT gen_random_uuid() NOT NULL;--> statement-breakpoint
ALTER TABLE "safeguards" ADD COLUMN "gone" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "unbooked_transactions_open" ON "unbooked_transactions" USING btree ("tenant_id","member_id") WHERE "unbooked_transactions"."closed_at" is null;--> statement-breakpoint
CREATE INDEX "safeguards_gone" ON "safeguards" USING btree ("tenant_id") WHERE "safeguards"."gone" and "safeguards"."identity_hashes" <> '{}';--> statement-breakpoint
CREATE INDEX "safeguards_person" ON "safeguards" USING btree ("tenant_id","person_id");--> statement-breakpoint
-- It was on for everyone who had not turned it off, so true did not mean that they chose it.
UPDATE "safeguards" SET "marketing" = NULL WHERE "marketing";--> statement-breakpoint
-- An authenticator that was being set up.
DELETE FROM "tickets" WHERE jsonb_typeof("data") = 'object' AND "data" ->> 'secret' IS NOT NULL;--> statement-breakpoint
-- The stored lists lack each game's blocked countries, so they are fetched again at once.
UPDATE "aggregator_lists" SET "due_at" = 'epoch';--> statement-breakpoint
UPDATE safeguards s SET gone = true FROM members m WHERE m.tenant_id = s.tenant_id AND m.id = s.member_id AND m.account_key = 'erased ' || m.id;--> statement-breakpoint
-- An exclusion's hashes are worked out from accounts' from now on. Those of accounts that have gone pass to its own.
INSERT INTO safeguards AS kept (tenant_id, member_id, live, gone, identity_hashes)
SELECT e.tenant_id, e.member_id, false, true, array_agg(DISTINCT hash)
FROM exclusions e LEFT JOIN safeguards own USING (tenant_id, member_id), unnest(e.identity_hashes) hash
WHERE e.lifted_at IS NULL AND coalesce(e.ends_at > now(), true)
	AND (coalesce(own.gone, true) OR NOT EXISTS (SELECT FROM safeguards WHERE identity_hashes @> ARRAY[hash]))
GROUP BY 1, 2
ON CONFLICT (tenant_id, member_id) DO UPDATE SET identity_hashes = kept.identity_hashes || excluded.identity_hashes;--> statement-breakpoint
DELETE FROM "play_archives" WHERE "source" IN ('tickets', 'outbox');--> statement-breakpoint
UPDATE "play_archives" SET "content" = "content" - '{password_hash,payment_password_hash,authenticator_secret}'::text[] WHERE "source" = 'members';--> statement-breakpoint
UPDATE "play_archives" SET "content" = "content" - 'marks' || jsonb_build_object('identity_hashes', "content" -> 'marks') WHERE "source" = 'safeguards';--> statement-breakpoint
-- Queues what was posted and played before the report had a queue, in its order. Play comes from the bets and game
-- transfers, which have the fractions that the journal lacks. Every time zone's day is a whole number of quarter hours.
WITH posted AS (
	SELECT e.tenant_id, e.position, e.member_id, e.account, e.posted_at, t.purpose,
		first_value(e.member_id) OVER transfer AS first_member_id, first_value(e.position) OVER transfer AS first_position,
		e.amount_minor::numeric * CASE
			WHEN b.currency IN ('BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'PYG', 'RWF', 'UGX', 'UYI', 'VND', 'VUV', 'XAF',
				'XAG', 'XAU', 'XBA', 'XBB', 'XBC', 'XBD', 'XDR', 'XOF', 'XPD', 'XPF', 'XPT', 'XSU', 'XTS', 'XUA', 'XXX') THEN 100000
			WHEN b.currency IN ('BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND') THEN 100
			WHEN b.currency IN ('CLF', 'UYW') THEN 10
			ELSE 1000 END AS fine
	FROM ledger_entries e
	JOIN ledger_transfers t ON t.tenant_id = e.tenant_id AND t.id = e.transfer_id
	JOIN ledger_books b ON b.tenant_id = e.tenant_id
	WHERE t.purpose NOT IN ('stake', 'win', 'betRollback', 'gameWalletIn', 'gameWalletOut')
	WINDOW transfer AS (PARTITION BY e.tenant_id, e.transfer_id ORDER BY e.member_id IS NULL, e.position)),
changes (tenant_id, member_id, at, figure, amount) AS (
	SELECT tenant_id, member_id, posted_at, 'wallets', fine FROM posted WHERE member_id IS NOT NULL
	UNION ALL
	SELECT tenant_id, first_member_id, posted_at, CASE
		WHEN purpose = 'withdrawalRefund' THEN 'refunds'
		WHEN account = 'fees' AND purpose = 'withdrawalPayout' THEN 'withdrawalFees'
		WHEN account = 'fees' THEN 'otherFees'
		WHEN account = 'rewards' THEN 'bonuses'
		ELSE account END, -fine FROM posted WHERE member_id IS NULL
	UNION ALL
	SELECT tenant_id, member_id, posted_at, CASE purpose WHEN 'deposit' THEN 'depositCount' ELSE 'withdrawalCount' END, 1
	FROM posted WHERE purpose IN ('deposit', 'withdrawalPayout') AND position = first_position
	UNION ALL
	SELECT tenant_id, member_id, decided_at, figure, CASE direction WHEN 'in' THEN amount ELSE -amount END
	FROM game_transfers, LATERAL (VALUES ('wallets', -amount_fine), ('gameWallets', amount_fine)) AS moved (figure, amount)
	WHERE status = 'done'
	UNION ALL
	SELECT tenant_id, member_id, at, figure, amount * sign
	FROM bets, LATERAL (SELECT CASE WHEN at_vendor THEN 'gameWallets' ELSE 'wallets' END AS paid_from) AS wallet,
	LATERAL (VALUES
		(placed_at, paid_from, -stake_fine), (placed_at, 'openBets', stake_fine),
		(settled_at, paid_from, win_fine), (settled_at, 'openBets', -stake_fine),
		(settled_at, 'stakes', -stake_fine), (settled_at, 'wins', win_fine), (settled_at, 'betCount', 1))
		AS done (done_at, figure, amount),
	LATERAL (VALUES (done_at, 1), (rolled_back_at, -1)) AS booked (at, sign)
	WHERE done_at IS NOT NULL AND at IS NOT NULL)
INSERT INTO report_queue (tenant_id, member_id, at, changes)
SELECT tenant_id, member_id, at, jsonb_object_agg(figure, amount) FROM (
	SELECT tenant_id, member_id, to_timestamp(floor(extract(epoch FROM at) / 900) * 900) AS at, figure, sum(amount) AS amount
	FROM changes GROUP BY 1, 2, 3, 4) sums
GROUP BY 1, 2, 3 ORDER BY 3;

