SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA pgboss;
CREATE TYPE pgboss.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);
CREATE FUNCTION pgboss.create_queue(queue_name text, options json) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      table_name varchar := 'j' || encode(sha224(queue_name::bytea), 'hex');
      queue_created_on timestamptz;
    BEGIN
      WITH q as (
      INSERT INTO pgboss.queue (
        name,
        policy,
        retry_limit,
        retry_delay,
        retry_backoff,
        expire_seconds,
        retention_minutes,
        dead_letter,
        partition_name
      )
      VALUES (
        queue_name,
        options->>'policy',
        (options->>'retryLimit')::int,
        (options->>'retryDelay')::int,
        (options->>'retryBackoff')::bool,
        (options->>'expireInSeconds')::int,
        (options->>'retentionMinutes')::int,
        options->>'deadLetter',
        table_name
      )
      ON CONFLICT DO NOTHING
      RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;
      IF queue_created_on IS NULL THEN
        RETURN;
      END IF;
      EXECUTE format('CREATE TABLE pgboss.%I (LIKE pgboss.job INCLUDING DEFAULTS)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD PRIMARY KEY (name, id)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON pgboss.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON pgboss.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', table_name);
      EXECUTE format('CREATE INDEX %1$s_i5 ON pgboss.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', table_name);
      EXECUTE format('ALTER TABLE pgboss.%I ADD CONSTRAINT cjc CHECK (name=%L)', table_name, queue_name);
      EXECUTE format('ALTER TABLE pgboss.job ATTACH PARTITION pgboss.%I FOR VALUES IN (%L)', table_name, queue_name);
    END;
    $_$;
CREATE FUNCTION pgboss.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      table_name varchar;
    BEGIN
      WITH deleted as (
        DELETE FROM pgboss.queue
        WHERE name = queue_name
        RETURNING partition_name
      )
      SELECT partition_name from deleted INTO table_name;
      EXECUTE format('DROP TABLE IF EXISTS pgboss.%I', table_name);
    END;
    $$;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
	IF TG_OP = 'DELETE' AND current_setting('marquee.archiving', true) = 'on' THEN
		RETURN NULL;
	END IF;
	RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE pgboss.archive (
    id uuid NOT NULL,
    name text NOT NULL,
    priority integer NOT NULL,
    data jsonb,
    state pgboss.job_state NOT NULL,
    retry_limit integer NOT NULL,
    retry_count integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    start_after timestamp with time zone NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval NOT NULL,
    created_on timestamp with time zone NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    archived_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text
)
PARTITION BY LIST (name);
CREATE TABLE pgboss.jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'settlement'::text))
);
CREATE TABLE pgboss.queue (
    name text NOT NULL,
    policy text,
    retry_limit integer,
    retry_delay integer,
    retry_backoff boolean,
    expire_seconds integer,
    retention_minutes integer,
    dead_letter text,
    partition_name text,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.schedule (
    name text NOT NULL,
    cron text NOT NULL,
    timezone text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.version (
    version integer NOT NULL,
    maintained_on timestamp with time zone,
    cron_on timestamp with time zone,
    monitored_on timestamp with time zone
);
CREATE TABLE public.activity (
    tenant_id text NOT NULL,
    "position" bigint NOT NULL,
    member_id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    bets integer NOT NULL,
    stake_fine numeric NOT NULL,
    win_fine numeric NOT NULL,
    deposit_fine numeric NOT NULL,
    withdrawal_fine numeric NOT NULL,
    reward_fine numeric NOT NULL,
    game_type text,
    placed_at timestamp with time zone
);
ALTER TABLE public.activity ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.activity_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.agent_books (
    tenant_id text NOT NULL,
    closed_until timestamp with time zone NOT NULL
);
CREATE TABLE public.aggregator_lists (
    account text NOT NULL,
    rows text,
    version text,
    due_at timestamp with time zone NOT NULL
);
CREATE TABLE public.applied_migrations (
    name text NOT NULL
);
CREATE TABLE public.audit_events (
    tenant_id text NOT NULL,
    "position" bigint NOT NULL,
    staff text NOT NULL,
    action text NOT NULL,
    member_id uuid,
    details jsonb NOT NULL,
    ip text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.audit_events ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_events_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.bet_fetches (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    fetched_until timestamp with time zone NOT NULL,
    active_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL
);
CREATE TABLE public.bets (
    tenant_id text NOT NULL,
    id text NOT NULL,
    "position" bigint NOT NULL,
    member_id uuid NOT NULL,
    round text NOT NULL,
    game_code text NOT NULL,
    game_name text NOT NULL,
    vassalage text NOT NULL,
    game_type text NOT NULL,
    at_vendor boolean NOT NULL,
    status text NOT NULL,
    stake_fine bigint NOT NULL,
    win_fine bigint NOT NULL,
    placed_at timestamp with time zone NOT NULL,
    settled_at timestamp with time zone,
    rolled_back_at timestamp with time zone
);
ALTER TABLE public.bets ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.bets_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.brand_files (
    key text NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public.brand_licensees (
    tenant_id text NOT NULL,
    licensee text NOT NULL
);
CREATE TABLE public.contract_history (
    tenant_id text NOT NULL,
    contract_id uuid NOT NULL,
    version integer NOT NULL,
    news text NOT NULL,
    by text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.contracts (
    tenant_id text NOT NULL,
    kind text NOT NULL,
    period text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    member_id uuid NOT NULL,
    upline_id uuid,
    tiers jsonb NOT NULL,
    status text NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    starts_at timestamp with time zone,
    ends_at timestamp with time zone
);
ALTER TABLE public.contracts ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.contracts_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.deliveries (
    tenant_id text NOT NULL,
    "position" bigint NOT NULL,
    member_id uuid,
    channel text NOT NULL,
    recipient text NOT NULL,
    purpose text NOT NULL,
    outcome text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.deliveries ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.deliveries_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.deposits (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    member_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    method text NOT NULL,
    status text NOT NULL,
    amount_minor bigint NOT NULL,
    fee_minor bigint NOT NULL,
    reported text,
    reason text,
    expires_at timestamp with time zone,
    paid_at timestamp with time zone,
    sandbox_pays_at timestamp with time zone
);
ALTER TABLE public.deposits ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.deposits_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.exclusions (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    member_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    kind text NOT NULL,
    marks text[] NOT NULL,
    ends_at timestamp with time zone,
    lifted_at timestamp with time zone,
    reason text
);
ALTER TABLE public.exclusions ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.exclusions_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.favourites (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    game_code text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.feedback (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    member_id uuid,
    created_at timestamp with time zone NOT NULL,
    email text,
    question_type text NOT NULL,
    content text NOT NULL,
    language text NOT NULL,
    closed boolean DEFAULT false NOT NULL
);
ALTER TABLE public.feedback ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.feedback_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.game_sessions (
    tenant_id text NOT NULL,
    token_hash text NOT NULL,
    member_id uuid NOT NULL,
    sign_in_id uuid NOT NULL,
    game_code text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.game_transactions (
    tenant_id text NOT NULL,
    id text NOT NULL,
    kind text NOT NULL,
    member_id uuid NOT NULL,
    reference_id text,
    amount_fine bigint NOT NULL,
    fingerprint text NOT NULL,
    undone boolean NOT NULL,
    closed_round text
);
CREATE TABLE public.game_transfers (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    member_id uuid NOT NULL,
    vassalage text NOT NULL,
    product text NOT NULL,
    direction text NOT NULL,
    amount_fine bigint NOT NULL,
    status text NOT NULL,
    due_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    decided_at timestamp with time zone
);
CREATE TABLE public.inbox_entries (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    id uuid NOT NULL,
    read boolean DEFAULT false NOT NULL
);
CREATE TABLE public.known_places (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    kind text NOT NULL,
    key text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.ledger_books (
    tenant_id text NOT NULL,
    currency text NOT NULL,
    live boolean NOT NULL
);
CREATE TABLE public.ledger_entries (
    tenant_id text NOT NULL,
    "position" bigint NOT NULL,
    transfer_id uuid NOT NULL,
    account text NOT NULL,
    member_id uuid,
    amount_minor bigint NOT NULL,
    balance_minor bigint,
    kind text NOT NULL,
    counterparty_id uuid,
    posted_at timestamp with time zone NOT NULL
);
ALTER TABLE public.ledger_entries ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.ledger_entries_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.ledger_transfers (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    purpose text NOT NULL,
    reference text NOT NULL,
    note text
);
CREATE TABLE public.ledger_wallets (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    available_minor bigint NOT NULL,
    held_minor bigint NOT NULL,
    posted_at timestamp with time zone NOT NULL,
    remainder_fine bigint DEFAULT 0 NOT NULL,
    CONSTRAINT ledger_wallets_held CHECK ((held_minor >= 0))
);
CREATE TABLE public.maintenance_switches (
    tenant_id text NOT NULL
);
CREATE TABLE public.member_days (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    day date NOT NULL,
    bets integer NOT NULL,
    stake_fine numeric NOT NULL,
    win_fine numeric NOT NULL,
    reward_fine numeric NOT NULL,
    deposit_fine numeric NOT NULL,
    withdrawal_fine numeric NOT NULL
);
CREATE TABLE public.members (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    type smallint NOT NULL,
    origin text NOT NULL,
    account text NOT NULL,
    account_key text NOT NULL,
    password_hash text,
    password_set_at timestamp with time zone,
    payment_password_hash text,
    epoch integer DEFAULT 0 NOT NULL,
    phone text,
    phone_verified boolean DEFAULT false NOT NULL,
    claimed_phone text,
    email text,
    email_verified boolean DEFAULT false NOT NULL,
    authenticator_secret text,
    authenticator_step integer DEFAULT 0 NOT NULL,
    avatar text NOT NULL,
    profile jsonb DEFAULT '{}'::jsonb NOT NULL,
    invitation_code text NOT NULL,
    upline_id uuid,
    referrer_id uuid,
    source jsonb DEFAULT '{}'::jsonb NOT NULL,
    terms_accepted_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    first_login_at timestamp with time zone,
    suspended_at timestamp with time zone,
    uplines uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    contracts_held text[] DEFAULT '{}'::text[] NOT NULL
);
CREATE TABLE public.messages (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    title text NOT NULL,
    text text NOT NULL,
    staff text,
    recipients integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone NOT NULL,
    member_id uuid
);
ALTER TABLE public.messages ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.messages_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.outbox (
    tenant_id text NOT NULL,
    "position" bigint NOT NULL,
    channel text NOT NULL,
    recipient text NOT NULL,
    subject text,
    text text NOT NULL,
    sent_at timestamp with time zone NOT NULL
);
ALTER TABLE public.outbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.payout_accounts (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    member_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    bank_name text NOT NULL,
    account_name text NOT NULL,
    account_number text NOT NULL
);
ALTER TABLE public.payout_accounts ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.payout_accounts_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.play_archives (
    tenant_id text NOT NULL,
    "position" bigint NOT NULL,
    archived_at timestamp with time zone NOT NULL,
    source text NOT NULL,
    content jsonb NOT NULL
);
ALTER TABLE public.play_archives ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.play_archives_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.play_slots (
    tenant_id text NOT NULL,
    slot_start timestamp with time zone NOT NULL,
    member_id uuid NOT NULL,
    stake_fine numeric NOT NULL,
    net_loss_fine numeric NOT NULL
);
CREATE TABLE public.player_limits (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    kind text NOT NULL,
    period text NOT NULL,
    most numeric NOT NULL,
    confirmable_at timestamp with time zone,
    wanted numeric
);
CREATE TABLE public.point_entries (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    reason text NOT NULL,
    reference text NOT NULL,
    "position" bigint NOT NULL,
    points bigint NOT NULL,
    detail text,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.point_entries ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.point_entries_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.proofs (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    member_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    media_type text NOT NULL,
    content bytea NOT NULL
);
ALTER TABLE public.proofs ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.proofs_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.redemptions (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    member_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    item_id text NOT NULL,
    title text NOT NULL,
    language text NOT NULL,
    quantity integer NOT NULL,
    points bigint NOT NULL,
    amount_minor bigint NOT NULL,
    delivery text,
    status text NOT NULL,
    reason text
);
ALTER TABLE public.redemptions ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.redemptions_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.referral_links (
    tenant_id text NOT NULL,
    code text NOT NULL,
    member_id uuid NOT NULL,
    name text NOT NULL,
    visits integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone
);
CREATE TABLE public.request_keys (
    tenant_id text NOT NULL,
    actor_id uuid NOT NULL,
    operation text NOT NULL,
    key text NOT NULL,
    payload_hash text NOT NULL,
    outcome text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.reward_accounts (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    valid_bet_fine numeric DEFAULT 0 NOT NULL,
    deposit_fine numeric DEFAULT 0 NOT NULL,
    rebate_fine numeric DEFAULT 0 NOT NULL,
    points bigint DEFAULT 0 NOT NULL,
    points_carry_fine numeric DEFAULT 0 NOT NULL
);
CREATE TABLE public.reward_claims (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    member_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    offer_id text NOT NULL,
    turn text NOT NULL,
    step integer DEFAULT 0 NOT NULL,
    kind text NOT NULL,
    title text NOT NULL,
    language text NOT NULL,
    status text NOT NULL,
    amount_minor bigint DEFAULT 0 NOT NULL,
    points bigint DEFAULT 0 NOT NULL,
    terms jsonb,
    required_fine numeric DEFAULT 0 NOT NULL,
    wagered_fine numeric DEFAULT 0 NOT NULL,
    started_at timestamp with time zone,
    expires_at timestamp with time zone,
    comment text,
    image_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    reason text,
    paid_at timestamp with time zone
);
ALTER TABLE public.reward_claims ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reward_claims_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.reward_days (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    day date NOT NULL,
    game_type text NOT NULL,
    bets integer NOT NULL,
    valid_bet_fine numeric NOT NULL,
    deposit_fine numeric NOT NULL
);
CREATE TABLE public.reward_stocks (
    tenant_id text NOT NULL,
    key text NOT NULL,
    taken integer NOT NULL
);
CREATE TABLE public.safeguards (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    live boolean NOT NULL,
    marks text[] DEFAULT '{}'::text[] NOT NULL,
    prompt_answered boolean DEFAULT false NOT NULL,
    reality_minutes integer,
    marketing boolean DEFAULT true NOT NULL,
    identity text DEFAULT 'none'::text NOT NULL,
    identity_reason text,
    identity_sent_at timestamp with time zone,
    document_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    withdraw_only_fine numeric DEFAULT 0 NOT NULL,
    register_answer text DEFAULT 'unanswered'::text NOT NULL,
    register_asked_at timestamp with time zone
);
CREATE TABLE public.served_revisions (
    tenant_id text NOT NULL,
    revision text NOT NULL
);
CREATE TABLE public.server_keys (
    name text NOT NULL,
    secret text NOT NULL
);
CREATE TABLE public.sessions (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    token_hash text NOT NULL,
    member_id uuid NOT NULL,
    epoch integer NOT NULL,
    remembered boolean NOT NULL,
    forced_change text,
    proved_at timestamp with time zone,
    last_seen_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    ip text NOT NULL,
    device_hash text NOT NULL,
    user_agent text NOT NULL,
    first_login boolean DEFAULT false NOT NULL
);
CREATE TABLE public.settlement_runs (
    tenant_id text NOT NULL,
    kind text NOT NULL,
    period text NOT NULL,
    period_start timestamp with time zone NOT NULL,
    period_end timestamp with time zone NOT NULL,
    statements integer NOT NULL,
    paid_fine numeric NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.settlement_schedules (
    tenant_id text NOT NULL,
    kind text NOT NULL,
    period text NOT NULL,
    period_start timestamp with time zone NOT NULL,
    period_end timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL
);
CREATE TABLE public.sign_ins (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    "position" bigint NOT NULL,
    outcome text NOT NULL,
    ip text NOT NULL,
    device text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.sign_ins ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sign_ins_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sittings (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    started_at timestamp with time zone NOT NULL,
    last_at timestamp with time zone NOT NULL,
    checked_at timestamp with time zone NOT NULL
);
CREATE TABLE public.social_identities (
    tenant_id text NOT NULL,
    service text NOT NULL,
    subject text NOT NULL,
    member_id uuid NOT NULL
);
CREATE TABLE public.staff (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    username text NOT NULL,
    role text NOT NULL,
    password_hash text,
    authenticator_secret text NOT NULL,
    authenticator_step integer DEFAULT 0 NOT NULL,
    invitation_hash text,
    invitation_expires_at timestamp with time zone,
    disabled boolean DEFAULT false NOT NULL
);
CREATE TABLE public.staff_sessions (
    tenant_id text NOT NULL,
    token_hash text NOT NULL,
    staff_id uuid NOT NULL,
    last_seen_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.statements (
    tenant_id text NOT NULL,
    contract_id uuid NOT NULL,
    member_id uuid NOT NULL,
    kind text NOT NULL,
    period_start timestamp with time zone NOT NULL,
    period_end timestamp with time zone NOT NULL,
    valid_bet_fine numeric NOT NULL,
    net_loss_fine numeric NOT NULL,
    carry_in_fine numeric NOT NULL,
    base_fine numeric NOT NULL,
    active_members integer NOT NULL,
    active_min_valid_bet_fine numeric NOT NULL,
    tier jsonb,
    gross_fine numeric NOT NULL,
    deductions_fine numeric NOT NULL,
    debt_in_fine numeric NOT NULL,
    payout_fine numeric NOT NULL,
    carry_out_fine numeric NOT NULL,
    debt_out_fine numeric NOT NULL
);
CREATE TABLE public.tallies (
    tenant_id text NOT NULL,
    key text NOT NULL,
    count integer NOT NULL,
    resets_at timestamp with time zone NOT NULL
);
CREATE TABLE public.team_days (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    day date NOT NULL,
    bets integer NOT NULL,
    stake_fine numeric NOT NULL,
    win_fine numeric NOT NULL,
    reward_fine numeric NOT NULL,
    deposit_fine numeric NOT NULL,
    withdrawal_fine numeric NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.tenant_revisions (
    tenant_id text NOT NULL,
    revision text NOT NULL,
    source text NOT NULL,
    first_served_at timestamp with time zone NOT NULL
);
CREATE TABLE public.tickets (
    tenant_id text NOT NULL,
    key text NOT NULL,
    data jsonb NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.vendor_rounds (
    tenant_id text NOT NULL,
    player text NOT NULL,
    token text,
    game_code text NOT NULL,
    game_type text NOT NULL,
    product text NOT NULL,
    holds_money boolean NOT NULL,
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    stake_fine bigint NOT NULL,
    pick text NOT NULL,
    numero text,
    outcome jsonb,
    win_fine bigint,
    state text NOT NULL,
    due_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    done_at timestamp with time zone
);
ALTER TABLE public.vendor_rounds ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.vendor_rounds_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.vendor_sessions (
    tenant_id text NOT NULL,
    player text NOT NULL,
    token text,
    game_code text NOT NULL,
    game_type text NOT NULL,
    product text NOT NULL,
    holds_money boolean NOT NULL,
    session_hash text NOT NULL,
    name text NOT NULL,
    image_url text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.vendor_transfers (
    tenant_id text NOT NULL,
    id text NOT NULL,
    accepted boolean NOT NULL
);
CREATE TABLE public.vendor_wallets (
    tenant_id text NOT NULL,
    player text NOT NULL,
    product text NOT NULL,
    balance_fine bigint NOT NULL
);
CREATE TABLE public.withdraw_only_shares (
    tenant_id text NOT NULL,
    member_id uuid NOT NULL,
    reference text NOT NULL,
    amount_fine numeric NOT NULL
);
CREATE TABLE public.withdrawals (
    tenant_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    member_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    amount_minor bigint NOT NULL,
    fee_minor bigint NOT NULL,
    arrived_minor bigint,
    refunded_minor bigint,
    pay_to jsonb NOT NULL,
    proof_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    reason text,
    claimed_by text,
    paid_at timestamp with time zone,
    deadline timestamp with time zone,
    remaining_ms bigint,
    language text NOT NULL,
    origin text NOT NULL,
    message_due_at timestamp with time zone,
    message_attempts integer DEFAULT 0 NOT NULL
);
ALTER TABLE public.withdrawals ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.withdrawals_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37 FOR VALUES IN ('settlement');
INSERT INTO pgboss.queue VALUES ('settlement', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37', '2026-12-29 16:53:07.299078+00', '2026-12-29 16:53:07.299078+00');
INSERT INTO pgboss.version VALUES (24, NULL, NULL, NULL);
INSERT INTO public.agent_books VALUES ('plain', '1970-01-01 00:00:00+00');
INSERT INTO public.applied_migrations VALUES ('0000_accounts');
INSERT INTO public.applied_migrations VALUES ('0001_first_login');
INSERT INTO public.applied_migrations VALUES ('0002_money');
INSERT INTO public.applied_migrations VALUES ('0003_games');
INSERT INTO public.applied_migrations VALUES ('0004_agents');
INSERT INTO public.applied_migrations VALUES ('0005_rewards');
INSERT INTO public.applied_migrations VALUES ('0006_protection');
INSERT INTO public.applied_migrations VALUES ('0007_key_expiry');
INSERT INTO public.audit_events OVERRIDING SYSTEM VALUE VALUES ('plain', 1, 'demoadmin', 'staffLogin', NULL, '{}', '127.0.0.1', '2026-12-29 16:53:06.47+00');
INSERT INTO public.audit_events OVERRIDING SYSTEM VALUE VALUES ('plain', 2, 'demoadmin', 'decideWithdrawal', '045b5ceb-9910-4a78-a2db-ee7b42685018', '{"id": "c7144843-5c18-42ca-b574-b1c803a3bf21", "amount": "20.00", "decision": "pay"}', '127.0.0.1', '2026-12-29 16:53:07.526+00');
INSERT INTO public.audit_events OVERRIDING SYSTEM VALUE VALUES ('plain', 3, 'demoadmin', 'giveContract', '73f52633-0a5a-41df-bfa3-12dd5f420a55', '{"kind": "dailyWage", "tiers": [{"from": "0", "rate": "1", "activeMembers": 0}], "period": "daily"}', '127.0.0.1', '2026-12-29 16:53:07.641+00');
INSERT INTO public.bets OVERRIDING SYSTEM VALUE VALUES ('plain', '8d7e6d9f-6a49-333d-7e21-c4026556ad8a', 1, '045b5ceb-9910-4a78-a2db-ee7b42685018', '8d7e6d9f-6a49-333d-7e21-c4026556ad8a', 'GG_AC_17', 'Saffron Belfry Arcade', 'GG', 'RNG', false, 'settled', 100000, 0, '2026-12-29 16:53:07.369+00', '2026-12-29 16:53:07.389+00', NULL);
INSERT INTO public.bets OVERRIDING SYSTEM VALUE VALUES ('plain', 'be44e61f-86ae-9918-1463-c061d11477ed', 2, '045b5ceb-9910-4a78-a2db-ee7b42685018', 'be44e61f-86ae-9918-1463-c061d11477ed', 'GG_AC_17', 'Saffron Belfry Arcade', 'GG', 'RNG', false, 'settled', 200000, 200000, '2026-12-29 16:53:07.414+00', '2026-12-29 16:53:07.435+00', NULL);
INSERT INTO public.brand_files VALUES ('2539f54330db121dbb13b750.svg', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222077696474683d22363422206865696768743d223634222076696577426f783d22302030203634203634223e0a20203c646566733e0a202020203c6c696e6561724772616469656e742069643d226e69676874222078323d222e34222079323d2231223e3c73746f702073746f702d636f6c6f723d2223326131373636222f3e3c73746f70206f66667365743d2231222073746f702d636f6c6f723d2223306230613232222f3e3c2f6c696e6561724772616469656e743e0a202020203c6c696e6561724772616469656e742069643d226c6967687473222078313d2230222079313d2231222078323d2231222079323d2230223e3c73746f70206f66667365743d222e31222073746f702d636f6c6f723d2223386235636636222f3e3c73746f70206f66667365743d222e39222073746f702d636f6c6f723d2223333465356332222f3e3c2f6c696e6561724772616469656e743e0a202020203c6c696e6561724772616469656e742069643d2272697365222078323d2230222079323d2231223e3c73746f702073746f702d636f6c6f723d2223643963396666222f3e3c73746f70206f66667365743d222e37222073746f702d636f6c6f723d2223386235636636222f3e3c2f6c696e6561724772616469656e743e0a202020203c6c696e6561724772616469656e742069643d2266616c6c222078323d2230222079323d2231223e3c73746f702073746f702d636f6c6f723d2223386235636636222f3e3c73746f70206f66667365743d2231222073746f702d636f6c6f723d2223333465356332222f3e3c2f6c696e6561724772616469656e743e0a202020203c6c696e6561724772616469656e742069643d22726962626f6e223e3c73746f702073746f702d636f6c6f723d2223386235636636222f3e3c73746f70206f66667365743d222e3435222073746f702d636f6c6f723d2223333465356332222f3e3c73746f70206f66667365743d2231222073746f702d636f6c6f723d2223643266666634222f3e3c2f6c696e6561724772616469656e743e0a202020203c72616469616c4772616469656e742069643d22676c6f77223e3c73746f702073746f702d636f6c6f723d2223333465356332222073746f702d6f7061636974793d222e34222f3e3c73746f70206f66667365743d2231222073746f702d636f6c6f723d2223333465356332222073746f702d6f7061636974793d2230222f3e3c2f72616469616c4772616469656e743e0a20203c2f646566733e0a20203c7265637420783d22322220793d2232222077696474683d22363022206865696768743d223630222072783d223137222066696c6c3d2275726c28236e696768742922207374726f6b653d2275726c28236c69676874732922207374726f6b652d77696474683d2232222f3e0a20203c636972636c652063783d223337222063793d2233302220723d223234222066696c6c3d2275726c2823676c6f7729222f3e0a20203c7061746820643d224d323820313268386c31362033394834327a222066696c6c3d2275726c282366616c6c29222f3e0a20203c7061746820643d224d323820313268384c32322035314831327a222066696c6c3d2275726c28237269736529222f3e0a20203c7061746820643d224d3920343563392d31352032312d342033312d3820372d322031322d372031352d31322d312031312d382031382d31372031392d313020312d31382d372d323920317a222066696c6c3d222330623061323222206f7061636974793d222e3535222f3e0a20203c7061746820643d224d382034336331302d31352032322d342033322d3820372d322031322d372031362d31322d322031312d392031372d31382031382d313020312d31392d362d333020327a222066696c6c3d2275726c2823726962626f6e29222f3e0a20203c7061746820643d224d34382039712e3720352e33203620362d352e332e372d3620362d2e372d352e332d362d3620352e332d2e3720362d367a222066696c6c3d2223666666222f3e0a3c2f7376673e0a');
INSERT INTO public.brand_files VALUES ('c9b0bff0632b046232db3ccd.svg', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222077696474683d22363422206865696768743d223634222076696577426f783d22302030203634203634223e0a20203c646566733e0a202020203c6c696e6561724772616469656e742069643d22666f72657374222078323d222e35222079323d2231223e3c73746f702073746f702d636f6c6f723d2223326363353666222f3e3c73746f70206f66667365743d222e36222073746f702d636f6c6f723d2223306138613461222f3e3c73746f70206f66667365743d2231222073746f702d636f6c6f723d2223303636623339222f3e3c2f6c696e6561724772616469656e743e0a202020203c6c696e6561724772616469656e742069643d2262696c6c223e3c73746f702073746f702d636f6c6f723d2223666665313461222f3e3c73746f70206f66667365743d222e3535222073746f702d636f6c6f723d2223666661313134222f3e3c73746f70206f66667365743d2231222073746f702d636f6c6f723d2223666636613133222f3e3c2f6c696e6561724772616469656e743e0a202020203c6c696e6561724772616469656e742069643d22626962222078323d2230222079323d2231223e3c73746f70206f66667365743d222e3335222073746f702d636f6c6f723d2223666666222f3e3c73746f70206f66667365743d2231222073746f702d636f6c6f723d2223666664383361222f3e3c2f6c696e6561724772616469656e743e0a202020203c6c696e6561724772616469656e742069643d22706c756d616765222078323d222e34222079323d2231223e3c73746f702073746f702d636f6c6f723d2223323733323461222f3e3c73746f70206f66667365743d2231222073746f702d636f6c6f723d2223306331313164222f3e3c2f6c696e6561724772616469656e743e0a202020203c636c6970506174682069643d226261646765223e3c636972636c652063783d223332222063793d2233322220723d223330222f3e3c2f636c6970506174683e0a20203c2f646566733e0a20203c636972636c652063783d223332222063793d2233322220723d223331222066696c6c3d2275726c2823666f7265737429222f3e0a20203c6720636c69702d706174683d2275726c2823626164676529223e0a202020203c7061746820643d224d3338203632712d312d31352031352d313920312031342d31352031397a222066696c6c3d222335666463383622206f7061636974793d222e3535222f3e0a202020203c7061746820643d224d3820363456333263302d313120362d31382031352d313820362030203130203420313020313076313163352039203420323020302032397a222066696c6c3d2275726c2823706c756d61676529222f3e0a202020203c7061746820643d224d3234203138632d3620302d3920352d392031322030203131203720323020313720323171342d382d312d3137563231712d332d332d372d337a222066696c6c3d2275726c282362696229222f3e0a20203c2f673e0a20203c636972636c652063783d223332222063793d2233322220723d223330222066696c6c3d226e6f6e6522207374726f6b653d222366666438336122207374726f6b652d77696474683d2232222f3e0a20203c7061746820643d224d33302032376331302d31203139203120323420372d3720312d313620322d323320307a222066696c6c3d2223663035363066222f3e0a20203c7061746820643d224d32392031366331332d3420323820322032392032302d362d362d31362d382d32382d37712d322d372d312d31337a222066696c6c3d2275726c282362696c6c29222f3e0a20203c7061746820643d224d35312032307136203520372031362d332d332d382d3520332d3520312d31317a222066696c6c3d2223313331613262222f3e0a20203c7061746820643d224d33342031382e3571372d312031322032222066696c6c3d226e6f6e6522207374726f6b653d222366666622207374726f6b652d77696474683d22312e3622207374726f6b652d6c696e656361703d22726f756e6422206f7061636974793d222e3735222f3e0a20203c7061746820643d224d3239203136712d3120392032203138222066696c6c3d226e6f6e6522207374726f6b653d222331333161326222207374726f6b652d77696474683d22312e3822207374726f6b652d6c696e656361703d22726f756e64222f3e0a20203c636972636c652063783d2232322e35222063793d2232352220723d2234222066696c6c3d2223326262336630222f3e0a20203c636972636c652063783d2232322e38222063793d2232352220723d22322e35222066696c6c3d2223306331313164222f3e0a20203c636972636c652063783d223232222063793d2232342220723d222e39222066696c6c3d2223666666222f3e0a3c2f7376673e0a');
INSERT INTO public.brand_files VALUES ('7db0e66495817c3a91c98dc3.svg', '\x3c73766720786d6c6e733d22687474703a2f2f7777772e77332e6f72672f323030302f737667222077696474683d22363422206865696768743d223634222076696577426f783d22302030203634203634223e0a20203c646566733e0a202020203c6c696e6561724772616469656e742069643d226c616371756572222078323d222e34222079323d2231223e3c73746f702073746f702d636f6c6f723d2223653033613335222f3e3c73746f70206f66667365743d222e34222073746f702d636f6c6f723d2223633832303262222f3e3c73746f70206f66667365743d2231222073746f702d636f6c6f723d2223383230653163222f3e3c2f6c696e6561724772616469656e743e0a202020203c6c696e6561724772616469656e742069643d22676f6c64222078323d222e36222079323d2231223e3c73746f702073746f702d636f6c6f723d2223666666316238222f3e3c73746f70206f66667365743d222e35222073746f702d636f6c6f723d2223663763343433222f3e3c73746f70206f66667365743d2231222073746f702d636f6c6f723d2223643138613162222f3e3c2f6c696e6561724772616469656e743e0a202020203c72616469616c4772616469656e742069643d2273696c6b222063793d222e34322220723d222e3632223e3c73746f702073746f702d636f6c6f723d2223666666626532222f3e3c73746f70206f66667365743d222e35222073746f702d636f6c6f723d2223666664373565222f3e3c73746f70206f66667365743d2231222073746f702d636f6c6f723d2223656539343137222f3e3c2f72616469616c4772616469656e743e0a202020203c72616469616c4772616469656e742069643d22676c6f77223e3c73746f70206f66667365743d222e34222073746f702d636f6c6f723d2223666662343363222073746f702d6f7061636974793d222e36222f3e3c73746f70206f66667365743d2231222073746f702d636f6c6f723d2223666662343363222073746f702d6f7061636974793d2230222f3e3c2f72616469616c4772616469656e743e0a20203c2f646566733e0a20203c7265637420783d22322220793d2232222077696474683d22363022206865696768743d223630222072783d223137222066696c6c3d2275726c28236c6163717565722922207374726f6b653d2275726c2823676f6c642922207374726f6b652d77696474683d2232222f3e0a20203c636972636c652063783d223332222063793d2232392220723d223237222066696c6c3d2275726c2823676c6f7729222f3e0a20203c7061746820643d224d3332203376386d30203335763522207374726f6b653d222366666437356522207374726f6b652d77696474683d22312e36222f3e0a20203c7061746820643d224d323520313443372031372031312033332032372034336831306331362d31302032302d323620322d32397a222066696c6c3d2275726c282373696c6b29222f3e0a20203c7061746820643d224d3237203134632d313120362d3720313920322032396d382d3239633131203620372031392d322032396d2d342d3239712d3620313220302032396d322d323971362031322030203239222066696c6c3d226e6f6e6522207374726f6b653d222363383230326222207374726f6b652d77696474683d22312e31222f3e0a20203c672066696c6c3d2275726c2823676f6c6429223e0a202020203c7265637420783d2232342220793d22392e35222077696474683d22313622206865696768743d2234222072783d22312e35222f3e0a202020203c7265637420783d2232362e352220793d2234332e35222077696474683d22313122206865696768743d22332e35222072783d22312e34222f3e0a202020203c636972636c652063783d223332222063793d2235302220723d2232222f3e0a202020203c7061746820643d224d33302e3520353168336c322037712d332e3520312e322d3720307a222f3e0a20203c2f673e0a3c2f7376673e0a');
INSERT INTO public.brand_licensees VALUES ('aurora', 'auroraaninventedbrandwithnolicence');
INSERT INTO public.contract_history VALUES ('plain', '7dda917c-2615-4c8f-8e50-13a9ca035df7', 0, 'given', 'staff', '2026-12-29 16:53:07.641+00');
INSERT INTO public.contracts OVERRIDING SYSTEM VALUE VALUES ('plain', 'dailyWage', 'daily', '7dda917c-2615-4c8f-8e50-13a9ca035df7', 1, '73f52633-0a5a-41df-bfa3-12dd5f420a55', NULL, '[{"from": "0.00", "rate": "1", "activeMembers": 0}]', 'active', 0, '2026-12-30 00:00:00+00', NULL);
INSERT INTO public.deliveries OVERRIDING SYSTEM VALUE VALUES ('plain', 1, '045b5ceb-9910-4a78-a2db-ee7b42685018', 'email', 'alice@example.com', 'withdrawal', 'sent', '2026-12-29 16:53:08.234+00');
INSERT INTO public.deposits OVERRIDING SYSTEM VALUE VALUES ('plain', '2802269e-7e0f-4f9c-ad29-fbddb7fcb8cc', 1, '045b5ceb-9910-4a78-a2db-ee7b42685018', '2026-12-29 16:53:06.54+00', 'cashier', 'paid', 20000, 0, NULL, NULL, '2026-12-29 17:53:06.54+00', '2026-12-29 16:53:06.566+00', NULL);
INSERT INTO public.favourites VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 'GG_AC_17', '2026-12-29 16:53:06.752+00');
INSERT INTO public.game_sessions VALUES ('plain', 'Vfq8ZkDuRJCjx_txG0zquWnLcN0XYYg2m1JXCKaXAYI', '045b5ceb-9910-4a78-a2db-ee7b42685018', '6794c7bd-fb67-4cfd-9b2b-69b816f7c8e0', 'GG_AC_17', '2026-12-29 16:53:06.77+00');
INSERT INTO public.game_transactions VALUES ('plain', '8d7e6d9f-6a49-333d-7e21-c4026556ad8a', 'bet', '045b5ceb-9910-4a78-a2db-ee7b42685018', NULL, 100000, '7CKHmIFE-c9FjbuZnGCTm5Z6_xG0oSPlSP5w1NNEhsU', false, NULL);
INSERT INTO public.game_transactions VALUES ('plain', '8d7e6d9f-6a49-333d-7e21-c4026556ad8a-win', 'win', '045b5ceb-9910-4a78-a2db-ee7b42685018', '8d7e6d9f-6a49-333d-7e21-c4026556ad8a', 0, 'jzvudF16GJkOeS26ObZ-RuqGENpc3uEIcHwODsy0Xt8', false, '8d7e6d9f-6a49-333d-7e21-c4026556ad8a');
INSERT INTO public.game_transactions VALUES ('plain', 'be44e61f-86ae-9918-1463-c061d11477ed', 'bet', '045b5ceb-9910-4a78-a2db-ee7b42685018', NULL, 200000, 'l3lLH2ftAKD66cCd6hpDJ-RJfpXRER_qzutfLZ4mKxk', false, NULL);
INSERT INTO public.game_transactions VALUES ('plain', 'be44e61f-86ae-9918-1463-c061d11477ed-win', 'win', '045b5ceb-9910-4a78-a2db-ee7b42685018', 'be44e61f-86ae-9918-1463-c061d11477ed', 200000, '4l57ciuECuSuNSmQ7okqpBBvBBI1ijy1fOHfsHF4LIY', false, 'be44e61f-86ae-9918-1463-c061d11477ed');
INSERT INTO public.known_places VALUES ('plain', '73f52633-0a5a-41df-bfa3-12dd5f420a55', 'network', '127.0.0.1', '2027-03-29 16:53:06.309+00');
INSERT INTO public.known_places VALUES ('plain', '73f52633-0a5a-41df-bfa3-12dd5f420a55', 'device', '2mC-2Sm5wjo_E8M2DYsyepmJCGRWm4QKDy4Ib60MhWQ', '2028-02-02 16:53:06.309+00');
INSERT INTO public.known_places VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 'network', '127.0.0.1', '2027-03-29 16:53:06.414+00');
INSERT INTO public.known_places VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 'device', 'hW9_s67LQhT_xLWb0aahPRb05HXD1ghx9WgpfPzUnHc', '2028-02-02 16:53:06.414+00');
INSERT INTO public.ledger_books VALUES ('plain', 'EUR', false);
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 1, '8c788bca-7610-413f-88fa-64b3c6c56179', 'available', '045b5ceb-9910-4a78-a2db-ee7b42685018', 20000, 20000, 'deposit', NULL, '2026-12-29 16:53:06.566+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 2, '8c788bca-7610-413f-88fa-64b3c6c56179', 'deposits', NULL, -20000, NULL, 'deposit', NULL, '2026-12-29 16:53:06.566+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 3, 'f5b44560-f34a-47f4-8552-d97e896b5293', 'available', '045b5ceb-9910-4a78-a2db-ee7b42685018', -1250, 18750, 'transfer', '73f52633-0a5a-41df-bfa3-12dd5f420a55', '2026-12-29 16:53:06.591+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 4, 'f5b44560-f34a-47f4-8552-d97e896b5293', 'available', '73f52633-0a5a-41df-bfa3-12dd5f420a55', 1250, 1250, 'transfer', '045b5ceb-9910-4a78-a2db-ee7b42685018', '2026-12-29 16:53:06.591+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 5, '95a152e7-e2e1-4d28-9762-7b45456f05bd', 'available', '045b5ceb-9910-4a78-a2db-ee7b42685018', -100, 18650, 'game', NULL, '2026-12-29 16:53:07.369+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 6, '95a152e7-e2e1-4d28-9762-7b45456f05bd', 'games', NULL, 100, NULL, 'game', NULL, '2026-12-29 16:53:07.369+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 7, 'a7322bd6-d6b2-4b53-bea8-6b4b1e31fd16', 'available', '045b5ceb-9910-4a78-a2db-ee7b42685018', -200, 18450, 'game', NULL, '2026-12-29 16:53:07.414+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 8, 'a7322bd6-d6b2-4b53-bea8-6b4b1e31fd16', 'games', NULL, 200, NULL, 'game', NULL, '2026-12-29 16:53:07.414+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 9, '0a8b4836-bf37-427d-a1a8-4968a5d9bbdd', 'available', '045b5ceb-9910-4a78-a2db-ee7b42685018', 200, 18650, 'game', NULL, '2026-12-29 16:53:07.435+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 10, '0a8b4836-bf37-427d-a1a8-4968a5d9bbdd', 'games', NULL, -200, NULL, 'game', NULL, '2026-12-29 16:53:07.435+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 11, 'f82179e6-f387-4b3a-9583-58f20ce0861e', 'available', '045b5ceb-9910-4a78-a2db-ee7b42685018', -2000, 16650, 'withdrawal', NULL, '2026-12-29 16:53:07.493+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 12, 'f82179e6-f387-4b3a-9583-58f20ce0861e', 'held', '045b5ceb-9910-4a78-a2db-ee7b42685018', 2000, 2000, 'withdrawal', NULL, '2026-12-29 16:53:07.493+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 13, 'bfe5b173-d39e-47f0-8fb3-3e778719491c', 'held', '045b5ceb-9910-4a78-a2db-ee7b42685018', -2000, 0, 'withdrawal', NULL, '2026-12-29 16:53:07.526+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 14, 'bfe5b173-d39e-47f0-8fb3-3e778719491c', 'payouts', NULL, 2000, NULL, 'withdrawal', NULL, '2026-12-29 16:53:07.526+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 15, 'e43036a9-d002-4ea1-99c6-26d8751e3735', 'available', '045b5ceb-9910-4a78-a2db-ee7b42685018', -3000, 13650, 'withdrawal', NULL, '2026-12-29 16:53:07.558+00');
INSERT INTO public.ledger_entries OVERRIDING SYSTEM VALUE VALUES ('plain', 16, 'e43036a9-d002-4ea1-99c6-26d8751e3735', 'held', '045b5ceb-9910-4a78-a2db-ee7b42685018', 3000, 3000, 'withdrawal', NULL, '2026-12-29 16:53:07.558+00');
INSERT INTO public.ledger_transfers VALUES ('plain', '8c788bca-7610-413f-88fa-64b3c6c56179', 'deposit', '2802269e-7e0f-4f9c-ad29-fbddb7fcb8cc', NULL);
INSERT INTO public.ledger_transfers VALUES ('plain', 'f5b44560-f34a-47f4-8552-d97e896b5293', 'transfer', '6a060d2b-ea44-4b87-bbb4-7ce06d1e68f0', NULL);
INSERT INTO public.ledger_transfers VALUES ('plain', '95a152e7-e2e1-4d28-9762-7b45456f05bd', 'stake', '8d7e6d9f-6a49-333d-7e21-c4026556ad8a', 'Saffron Belfry Arcade');
INSERT INTO public.ledger_transfers VALUES ('plain', 'a7322bd6-d6b2-4b53-bea8-6b4b1e31fd16', 'stake', 'be44e61f-86ae-9918-1463-c061d11477ed', 'Saffron Belfry Arcade');
INSERT INTO public.ledger_transfers VALUES ('plain', '0a8b4836-bf37-427d-a1a8-4968a5d9bbdd', 'win', 'be44e61f-86ae-9918-1463-c061d11477ed-win', 'Saffron Belfry Arcade');
INSERT INTO public.ledger_transfers VALUES ('plain', 'f82179e6-f387-4b3a-9583-58f20ce0861e', 'withdrawalHold', 'c7144843-5c18-42ca-b574-b1c803a3bf21', NULL);
INSERT INTO public.ledger_transfers VALUES ('plain', 'bfe5b173-d39e-47f0-8fb3-3e778719491c', 'withdrawalPayout', 'c7144843-5c18-42ca-b574-b1c803a3bf21', NULL);
INSERT INTO public.ledger_transfers VALUES ('plain', 'e43036a9-d002-4ea1-99c6-26d8751e3735', 'withdrawalHold', '591415df-ef59-42c1-832a-4ee663941cab', NULL);
INSERT INTO public.ledger_wallets VALUES ('plain', '73f52633-0a5a-41df-bfa3-12dd5f420a55', 1250, 0, '2026-12-29 16:53:06.591+00', 0);
INSERT INTO public.ledger_wallets VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 13650, 3000, '2026-12-29 16:53:07.558+00', 0);
INSERT INTO public.member_days VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', '2026-12-29', 2, 300000, 200000, 0, 20000000, 2000000);
INSERT INTO public.members VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 0, 'sandbox', 'alice', 'alice', '$argon2id$v=19$m=19456,t=2,p=1$Vyp0UNQAnzxSHLAZnNmvnw$XOMT3NIdvzSm45G0lihstQvKcnn550HYjthxqY7Dt1E', '2026-12-29 16:53:06.414+00', '$argon2id$v=19$m=19456,t=2,p=1$COhBRxs6bYU0duyETBQszg$x4kHgVtkg88W7kkDfwu45lQbxYSjswDO/pCr5NJStvk', 0, NULL, false, NULL, 'alice@example.com', true, NULL, 0, 'gem', '{"nickname": "มีโชค <b>"}', 'W87NWREJN4', '73f52633-0a5a-41df-bfa3-12dd5f420a55', NULL, '{}', NULL, '2026-12-29 16:53:06.414+00', NULL, NULL, '{73f52633-0a5a-41df-bfa3-12dd5f420a55}', '{}');
INSERT INTO public.members VALUES ('plain', '73f52633-0a5a-41df-bfa3-12dd5f420a55', 1, 'sandbox', 'agent', 'agent', '$argon2id$v=19$m=19456,t=2,p=1$FjxF5y6hnGNO5liB5rEiNw$vf5/411glBuHAba1nNIEePkUItluxkLG1QG3kMJY/0o', '2026-12-29 16:53:06.309+00', '$argon2id$v=19$m=19456,t=2,p=1$Tm547RUi4NoBFM2pmJrvlw$gont7sdSXr9J1SBowKGQGM6Vikb8tFQTrD910H5Poac', 0, NULL, false, NULL, NULL, false, NULL, 0, 'moon', '{}', 'PRRQA5YY36', NULL, NULL, '{}', NULL, '2026-12-29 16:53:06.309+00', NULL, NULL, '{}', '{dailyWage}');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES ('plain', 1, 'email', 'alice@example.com', 'plain has paid your withdrawal', 'plain has sent you €20.00. If it has not arrived by Jan 1, 2027, 4:53 PM (UTC), tell us before then, or it counts as received: http://plain.example/member/withdraw', '2026-12-29 16:53:08.234+00');
INSERT INTO public.payout_accounts OVERRIDING SYSTEM VALUE VALUES ('plain', 'f5bcdb6a-a725-4666-b531-64d922f052ec', 1, '045b5ceb-9910-4a78-a2db-ee7b42685018', '2026-12-29 16:53:07.452+00', 'Harbour Bank', 'Alice Example', '12345678');
INSERT INTO public.play_slots VALUES ('plain', '2026-12-29 16:50:00+00', '045b5ceb-9910-4a78-a2db-ee7b42685018', 300000, 100000);
INSERT INTO public.player_limits VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 'deposit', 'day', 25000000, NULL, NULL);
INSERT INTO public.point_entries OVERRIDING SYSTEM VALUE VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 'bets', '2026-12-29', 1, 3, NULL, '2026-12-29 16:53:08.242+00');
INSERT INTO public.referral_links VALUES ('plain', 'TVM2ZW638', '73f52633-0a5a-41df-bfa3-12dd5f420a55', 'Spring', 0, '2026-12-29 16:53:07.612+00', NULL);
INSERT INTO public.request_keys VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 'deposit', 'key-5', 'ySLQdfPH53oACrQDC5nBbYGrZUOsoAzGrHL6uqPVJ_o', '{"value":{"id":"2802269e-7e0f-4f9c-ad29-fbddb7fcb8cc","method":"cashier","status":"pending","amount":"200.00","fee":"0.00","reference":"2802269E7E","paymentUrl":"http://plain.example/cashier?brand=plain&depositId=2802269e-7e0f-4f9c-ad29-fbddb7fcb8cc&amount=200.00&currency=EUR&language=en&returnUrl=http%3A%2F%2Fplain.example%2Fmember%2Fdeposit&noticeUrl=http%3A%2F%2Fplain.example%2Fwps%2Fpayments%2Fnotices&expires=1798566786&signature=00e6fdf99d0e6ff307a08fe9d6ca585d2cc32faf3df6a4a6b56905eecede3439","createdAt":"2026-12-29T16:53:06.540Z","dateStr":"Dec 29, 2026, 4:53 PM"}}', '2026-12-29 16:53:06.54+00');
INSERT INTO public.request_keys VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 'transferToUpline', 'key-7', 'ZkeMcm80MlGBVpZInmEuxVOtvALdsq0kxL-HBK7OZK0', '{"value":{"id":"f5b44560-f34a-47f4-8552-d97e896b5293","amount":"12.50","fee":"0.00","currency":"EUR","available":"187.50","held":"0.00","total":"187.50"}}', '2026-12-29 16:53:06.591+00');
INSERT INTO public.request_keys VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 'withdraw', 'key-14', 'y7AQobFVbrCxVv1uSkBE9INPVbxup5TB7ey218sSGhU', '{"value":{"id":"c7144843-5c18-42ca-b574-b1c803a3bf21","status":"requested","amount":"20.00","fee":"0.00","sent":"20.00","payTo":{"bankName":"Harbour Bank","accountName":"Alice Example","accountNumber":"••••5678"},"proofIds":[],"createdAt":"2026-12-29T16:53:07.493Z","dateStr":"Dec 29, 2026, 4:53 PM"}}', '2026-12-29 16:53:07.493+00');
INSERT INTO public.request_keys VALUES ('plain', 'a6a56f15-3c2e-4a6e-b9bc-eb4e1243487b', 'decideWithdrawal', 'key-15', 'nHi66uRbvxn8p6K34hXd6Gp7DsvA25UrLaxOzyfSgIo', '{"value":{"memberId":"045b5ceb-9910-4a78-a2db-ee7b42685018","amount":"20.00"}}', '2026-12-29 16:53:07.526+00');
INSERT INTO public.request_keys VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 'withdraw', 'key-16', 'zfFchAsJP-s6IXPJIChLloeDjgC5Z3Jdl2phSgQE9ds', '{"value":{"id":"591415df-ef59-42c1-832a-4ee663941cab","status":"requested","amount":"30.00","fee":"0.00","sent":"30.00","payTo":{"bankName":"Harbour Bank","accountName":"Alice Example","accountNumber":"••••5678"},"proofIds":[],"createdAt":"2026-12-29T16:53:07.558Z","dateStr":"Dec 29, 2026, 4:53 PM"}}', '2026-12-29 16:53:07.558+00');
INSERT INTO public.reward_accounts VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 300000, 20000000, 3600, 3, 0);
INSERT INTO public.reward_days VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', '2026-12-29', '', 0, 0, 20000000);
INSERT INTO public.reward_days VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', '2026-12-29', 'RNG', 2, 300000, 0);
INSERT INTO public.safeguards VALUES ('plain', '73f52633-0a5a-41df-bfa3-12dd5f420a55', false, '{}', false, NULL, true, 'none', NULL, NULL, '{}', 0, 'unanswered', NULL);
INSERT INTO public.safeguards VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', false, '{xXF80fDFYWdl-yBUlr1jQtYjM5rNIX7oRU3wNaSrLJs}', true, NULL, true, 'none', NULL, NULL, '{}', 0, 'unanswered', NULL);
INSERT INTO public.served_revisions VALUES ('aurora', '243c57f197c6');
INSERT INTO public.served_revisions VALUES ('lantern', '76081aeb4251');
INSERT INTO public.served_revisions VALUES ('plain', '1314ca19f16c');
INSERT INTO public.served_revisions VALUES ('tucano', '2d79642a90ca');
INSERT INTO public.sessions VALUES ('plain', 'a58149dd-294e-404f-9fb1-f845b821662d', 'iE0oDhzb7vna45aq6Pj8MTCWAbDCaL-PZQRuEErwBIc', '73f52633-0a5a-41df-bfa3-12dd5f420a55', 0, false, NULL, '2026-12-29 16:53:06.309+00', '2026-12-29 16:53:06.309+00', '2026-12-30 04:53:06.309+00', '127.0.0.1', '2mC-2Sm5wjo_E8M2DYsyepmJCGRWm4QKDy4Ib60MhWQ', '', false);
INSERT INTO public.sessions VALUES ('plain', '6794c7bd-fb67-4cfd-9b2b-69b816f7c8e0', 'oaPfSgdp5Bb8IFIrJ6aUGPHBk5PqtwghfVW_hjNmh0w', '045b5ceb-9910-4a78-a2db-ee7b42685018', 0, false, NULL, '2026-12-29 16:53:06.414+00', '2026-12-29 16:53:06.414+00', '2026-12-30 04:53:06.414+00', '127.0.0.1', 'hW9_s67LQhT_xLWb0aahPRb05HXD1ghx9WgpfPzUnHc', '', false);
INSERT INTO public.settlement_schedules VALUES ('plain', 'dailyWage', 'daily', '2026-12-30 00:00:00+00', '2026-12-31 00:00:00+00', '2026-12-31 00:00:05+00');
INSERT INTO public.sign_ins OVERRIDING SYSTEM VALUE VALUES ('plain', '73f52633-0a5a-41df-bfa3-12dd5f420a55', 1, 'signedIn', '127.0.0.1', '', '2026-12-29 16:53:06.309+00');
INSERT INTO public.sign_ins OVERRIDING SYSTEM VALUE VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 2, 'signedIn', '127.0.0.1', '', '2026-12-29 16:53:06.414+00');
INSERT INTO public.sittings VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', '2026-12-29 16:53:06.77+00', '2026-12-29 16:53:06.77+00', '2026-12-29 16:53:06.77+00');
INSERT INTO public.staff VALUES ('plain', 'a6a56f15-3c2e-4a6e-b9bc-eb4e1243487b', 'demoadmin', 'admin', '$argon2id$v=19$m=19456,t=2,p=1$r6vEpeuuvrQVMksSbeP2Ng$i3ELofOtOJFJsv4C7eRPP3HUHZN20ZtthZmoP8lvaLM', 'UQSBLUVUY7TGHECZ47AKFDLJM25DSTDT', 0, NULL, NULL, false);
INSERT INTO public.staff_sessions VALUES ('plain', 'GOThouB4dO9uSoEK3Zrb6JedZk93xurWZsPrazJUvO0', 'a6a56f15-3c2e-4a6e-b9bc-eb4e1243487b', '2026-12-29 16:53:07.641+00', '2026-12-30 04:53:06.47+00');
INSERT INTO public.tallies VALUES ('plain', 'DBomswWhIfsz_ssn7xYbr3qAyUX7RcgGzDUUtdBtMTk', 0, '2026-12-29 17:08:06.47+00');
INSERT INTO public.tallies VALUES ('plain', 'WkFcprlwt2I0T98k0D1zI0Z9tKAUDnYqdqQ8lPK3hFk', 0, '2026-12-29 17:08:06.47+00');
INSERT INTO public.tallies VALUES ('plain', 'n4ivj5sIUuqYoJyPnkDkvblO_Difh_w1Qlaq1mgn8tg', 1, '2026-12-29 17:03:06.77+00');
INSERT INTO public.team_days VALUES ('plain', '73f52633-0a5a-41df-bfa3-12dd5f420a55', '2026-12-29', 2, 300000, 200000, 0, 20000000, 2000000, 1);
INSERT INTO public.tenant_revisions VALUES ('aurora', '243c57f197c6', '{"files":{"tenant.json":{"formatVersion":1,"name":"Aurora","domains":["aurora.example"],"currency":"GBP","timeZone":"Europe/London","languages":["en"],"tagline":"The casino after dark","description":"Slots and live tables under the northern lights. Unhurried, well lit, and always for fun.","jurisdiction":"GB","licensee":{"name":"Aurora (an invented brand, with no licence)"},"resources":{"android":"/help#install","ios":"/help#install","customerService1":"mailto:support@aurora.example","youtube":"https://video.example/aurora","instagram":"https://social.example/aurora"}},"whitelabel.json":[{"modId":"AGENTPOLICY3","enabled":false},{"modId":"PASS3","enabled":true,"childrenNodes":[{"modId":"PWDEXPFORCECHANGE3","enabled":true}]},{"modId":"PROMO3","enabled":true,"childrenNodes":[{"modId":"REDENVELOPE3","enabled":false}]}],"register.json":{"password":{"patternId":"strong","minLength":10},"email":{"required":true},"fullname":{"required":true},"birthday":{"required":true}},"theme.json":{"extends":"midnight","brand":"#7c4dff","accent":"#34e5c2","mode":"dark","backdrop":"aurora"},"layout.json":{"header":"inline","landing":[{"type":"banners","wide":true},{"type":"notices"},{"type":"hotGames","title":"Tonight at Aurora"},{"type":"categoryRail","category":"LIVE"},{"type":"categories"},{"type":"categoryRail","category":"RNG"},{"type":"winners"},{"type":"promotions"},{"type":"categoryRail","category":"INHOUSE","title":"Aurora Originals"},{"type":"appDownload"}]},"operations.json":{"wallet":{"deposit":{"min":"5","max":"5000"},"withdrawal":{"min":"5","max":"10000"}},"bankTransfer":{"bankName":"Sample Bank","accountName":"Aurora Play Money","accountNumber":"00-00-00 00000000"},"catalogue":{"categories":["RNG","LIVE","PVP","SPORTS","ESPORTS"]}},"content/banners.json":[{"kicker":"Open all night","title":"The casino after dark","text":"Hundreds of slots and tables under the northern lights.","action":"See tonight''s picks","link":"/hot","art":{"motif":"gem"}},{"kicker":"Live casino","title":"The wheel is turning","text":"Roulette, blackjack and baccarat, from quiet salons to the main floor.","action":"Browse the tables","link":"/live","art":{"motif":"wheel","colour":"#12a594"}},{"kicker":"Aurora Originals","title":"Made in our own studio","text":"Sixty slots from Backstage, our house team.","action":"Meet the originals","link":"/inHouse","art":{"motif":"moon","colour":"#3560f0"}}],"content/promotions.json":[{"id":"first-night","type":"newbie","title":"Your first night","summary":"A welcome bonus, and a short tour of the games we would show a friend.","content":"<p>Start with a three-reel slot, move on to a single-zero wheel, and finish at a quiet card table.</p>","link":"/hot","offer":{"kind":"signUp","amount":"5","wagering":3},"art":{"motif":"star"}},{"id":"second-glass","type":"limited","title":"The house matches you","offer":{"kind":"depositMatch","percent":50,"minDeposit":"20","maxBonus":"50","wagering":5},"art":{"motif":"coins","colour":"#b8860b"}},{"id":"salon","type":"vip","title":"The Salon","summary":"A share of your bets back, for members who have reached VIP 2.","link":"/live","offer":{"kind":"rebate"},"vipLevel":"level-2","art":{"motif":"cards","colour":"#c2255c","backdrop":"spotlights"}},{"id":"matchday","type":"special","title":"Matchday","summary":"Football and the cups, gathered in one place.","link":"/sports","art":{"motif":"trophy","colour":"#1f6fe5","backdrop":"spotlights"}},{"id":"card-room","type":"daily","title":"Evenings in the card room","summary":"Rummy, Omaha and dice duels.","link":"/pvp","art":{"motif":"chips","colour":"#12a594"}}]},"wording":{},"assets":{"icon.svg":"/brand/files/2539f54330db121dbb13b750.svg"}}', '2026-12-29 16:53:06.137+00');
INSERT INTO public.tenant_revisions VALUES ('lantern', '76081aeb4251', '{"files":{"tenant.json":{"formatVersion":1,"name":"Lantern","domains":["lantern.example","lantern-lotto.example"],"currency":"VND","timeZone":"Asia/Ho_Chi_Minh","languages":["vi","*"],"tagline":{"vi":"Phố đèn lồng không ngủ","en":"The night market never sleeps","pt-BR":"O mercado noturno nunca dorme","ar":"سوق الليل لا ينام"},"merchantCode":"lanternvn","minimumAge":21,"resources":{"android":"/help#install","ios":"/help#install","customerService1":"mailto:hotro@lantern.example","customerService2":"https://chat.lantern.example/","telegram":"https://messages.example/lantern","facebook":"https://social.example/lantern"},"domainRoute":[{"domain":"lantern-lotto.example","page":"lotto"}]},"whitelabel.json":[{"modId":"REG3","enabled":true,"childrenNodes":[{"modId":"MOBILENUMREG3","enabled":true},{"modId":"REGMOBVERF3","enabled":true},{"modId":"ONECLICKREG3","enabled":true}]},{"modId":"COMM3","enabled":true,"childrenNodes":[{"modId":"MOBILEVERCODELOGIN3","enabled":true}]},{"modId":"PASS3","enabled":true,"childrenNodes":[{"modId":"CHNGPASSVERIF3","enabled":true}]},{"modId":"AGENTPOLICY3","enabled":true,"childrenNodes":[{"modId":"DIVIDEND3","enabled":true},{"modId":"DAILYSAL3","enabled":true},{"modId":"HOURSAL3","enabled":true},{"modId":"REALTIMESAL3","enabled":true}]}],"register.json":{"email":{"enabled":true},"payeeName":{"enabled":true},"affiliateCode":{"enabled":true}},"theme.json":{"extends":"lacquer"},"layout.json":{"header":"centred","landing":[{"type":"banners"},{"type":"notices"},{"type":"categoryRail","category":"LOTT"},{"type":"hotGames","limit":12},{"type":"vendorLanes"},{"type":"categoryRail","category":"FISH"},{"type":"promotions"},{"type":"categories"},{"type":"appDownload"}],"lottoLanding":[{"type":"banners"},{"type":"nextDraws"},{"type":"lotteryResults"},{"type":"categoryRail","category":"ELOTT"},{"type":"winners"},{"type":"promotions"}]},"operations.json":{"wallet":{"type":"transfer","deposit":{"min":"10000","max":"100000000"},"withdrawal":{"min":"50000","feePercent":"0.5"}},"bankTransfer":{"bankName":"Ngân hàng Mẫu","accountName":"LANTERN PLAY MONEY","accountNumber":"0000 0000 00"},"catalogue":{"categories":["LOTT","ELOTT","LIVE","RNG","FISH","PVP","SPORTS","ESPORTS","COCKFIGHT"]},"agents":{"activeMinValidBet":{"dividend":"500000","dailyWage":"100000"},"sampleTeam":false},"google":{"provider":"sandbox"},"facebook":{"provider":"sandbox"}},"content/banners.json":[{"kicker":{"vi":"Đêm hội","en":"Festival night","pt-BR":"Noite de festival","ar":"ليلة المهرجان"},"title":{"vi":"Phố đèn lồng đã lên đèn","en":"The lanterns are lit","pt-BR":"As lanternas estão acesas","ar":"أُضيئت الفوانيس"},"text":{"vi":"Xổ số, sòng bài và bắn cá dọc theo một con phố đêm.","en":"Lottery, live tables and fishing along one night-market street.","pt-BR":"Loteria, mesas ao vivo e pescaria em uma só rua.","ar":"يانصيب وطاولات مباشرة وصيد أسماك في شارع واحد من سوق الليل."},"link":"/hot","art":{"motif":"lantern"}},{"title":{"vi":"Thong dong bên hồ sen","en":"An evening by the lotus pond","pt-BR":"Uma noite no lago de lótus","ar":"أمسية عند بركة اللوتس"},"text":{"vi":"Hàng trăm trò nổ hũ đang chờ bạn khám phá.","en":"Hundreds of slots to wander through.","pt-BR":"Centenas de caça-níqueis para explorar.","ar":"مئات من ألعاب السلوتس لتتجول بينها."},"link":"/rng","art":{"motif":"lotus","colour":"#0b7a6b"}},{"groupName":"w_lotto","title":{"vi":"Chọn con số của bạn","en":"Pick your numbers","pt-BR":"Escolha seus números","ar":"اختر أرقامك"},"link":"/lotto","art":{"motif":"balls"}}],"content/announcements.json":[{"title":{"vi":"Phố đèn lồng mở cửa","en":"The night market is open","pt-BR":"O mercado noturno abriu","ar":"افتُتح سوق الليل"},"content":{"vi":"<p>Mọi gian hàng đều dùng tiền chơi thử. Cứ thong thả dạo quanh.</p>","en":"<p>Every stall runs on play money. Take your time and look around.</p>","pt-BR":"<p>Todas as barracas usam dinheiro fictício. Passeie sem pressa.</p>","ar":"<p>كل الأكشاك تعمل بأموال افتراضية. تجوّل على مهل.</p>"},"startsAt":"2026-01-01T19:00:00"},{"title":{"vi":"Chỉ có hai địa chỉ chính thức","en":"We have two official addresses","pt-BR":"Temos dois endereços oficiais","ar":"لدينا عنوانان رسميان"},"content":{"vi":"<p>Cả hai đều ở cuối trang. Mọi địa chỉ khác không phải của chúng tôi.</p>","en":"<p>Both are at the foot of the page. Any other is not ours.</p>","pt-BR":"<p>Os dois estão no rodapé. Qualquer outro não é nosso.</p>","ar":"<p>كلاهما أسفل الصفحة، وأي عنوان آخر ليس لنا.</p>"},"startsAt":"2026-01-15T09:00:00"},{"title":{"vi":"Lì xì mỗi ngày","en":"A red envelope every day","pt-BR":"Um envelope vermelho por dia","ar":"ظرف أحمر كل يوم"},"content":{"vi":"<p>Mỗi ngày có 888 bao lì xì, mỗi thành viên một bao.</p>","en":"<p>There are 888 each day, one to a member.</p>","pt-BR":"<p>São 888 por dia, um para cada membro.</p>","ar":"<p>لدينا 888 ظرفًا كل يوم، واحد لكل عضو.</p>"},"promotion":"lucky-money","startsAt":"2026-02-01T09:00:00"}],"content/promotions.json":[{"id":"welcome","type":"newbie","offer":{"kind":"signUp","amount":"18000","wagering":3}},{"id":"zalo","type":"special","title":{"vi":"Chia sẻ trên Zalo","en":"Share on Zalo","pt-BR":"Compartilhe no Zalo","ar":"شارك على Zalo"},"content":{"vi":"<p>Kể cho bạn bè từ 18 tuổi về phố đèn lồng trên Zalo, rồi gửi ảnh chụp bài đăng.</p>","en":"<p>Tell friends who are 18 or over about the night market on Zalo, and send us a picture of your post.</p>","pt-BR":"<p>Fale do mercado noturno no Zalo para amigos maiores de 18 anos e envie uma imagem da publicação.</p>","ar":"<p>حدّث أصدقاءك ممن بلغوا 18 عامًا عن سوق الليل على Zalo، وأرسل إلينا صورة من منشورك.</p>"},"offer":{"kind":"activity","amount":"68000","maxTotal":"131000"}},{"id":"lucky-money","type":"daily","offer":{"kind":"redEnvelope","min":"1000","max":"8000","perDay":888,"minValidBet":"10000"}},{"id":"weekly-match","type":"limited","offer":{"kind":"depositMatch","percent":20,"minDeposit":"100000","maxBonus":"200000","period":"weekly","wagering":5}},{"id":"check-in","type":"daily","offer":{"kind":"checkIn","days":[{"amount":"1000"},{"amount":"1000"},{"amount":"2000"},{"amount":"2000"},{"amount":"3000"},{"amount":"3000"},{"amount":"8000"}]}},{"id":"rebate","type":"highRebate","offer":{"kind":"rebate"}},{"id":"friends","type":"special","offer":{"kind":"referral","amount":"38000","friendDeposit":"100000","friendValidBet":"300000","maxFriends":20}},{"id":"full-moon","type":"vip","title":{"vi":"Rút thăm đêm rằm","en":"Full-moon raffle","pt-BR":"Sorteio da lua cheia","ar":"سحب ليلة البدر"},"offer":{"kind":"raffle","validBetPerTicket":"100000","maxTickets":5,"prizes":[{"amount":"88000","weight":1},{"amount":"8000","weight":19},{"points":50,"weight":80}]},"vipLevel":"level-1"}],"content/points.json":{"validBetPerPoint":"1000","convert":{"points":100,"amount":"1000"},"items":[{"id":"credit-10k","points":900,"amount":"10000"},{"id":"credit-50k","points":4400,"amount":"50000"},{"id":"credit-200k","points":17000,"amount":"200000","minDeposit":"1000000"},{"id":"silk-lantern","title":{"vi":"Đèn lồng lụa","en":"Silk lantern","pt-BR":"Lanterna de seda","ar":"فانوس حريري"},"summary":{"vi":"Quà mẫu của thương hiệu chơi thử: sẽ không có hàng được gửi đi.","en":"A sample gift on a play-money brand: nothing is shipped.","pt-BR":"Brinde de exemplo de uma marca com dinheiro fictício: nada é enviado.","ar":"هدية نموذجية لعلامة بأموال افتراضية: لا يُشحن شيء."},"points":30000,"stock":25,"perMember":1,"vipLevel":"level-2","art":{"motif":"lantern"}}]},"content/popups.json":[{"execution":"F","title":{"vi":"Chào mừng bạn đến phố đèn lồng","en":"Welcome to the night market","pt-BR":"Boas-vindas ao mercado noturno","ar":"مرحبًا بك في سوق الليل"},"content":{"vi":"<p>Có một phần thưởng chào mừng dành cho bạn. Hãy đọc điều khoản trước khi nhận.</p>","en":"<p>There is a welcome bonus for you. Read its terms before you take it.</p>","pt-BR":"<p>Há um bônus de boas-vindas para você. Leia os termos antes de aceitar.</p>","ar":"<p>لديك مكافأة ترحيبية. اقرأ شروطها قبل أن تأخذها.</p>"},"promotion":"welcome","art":{"motif":"lantern"}}]},"wording":{},"assets":{"icon.svg":"/brand/files/7db0e66495817c3a91c98dc3.svg"}}', '2026-12-29 16:53:06.137+00');
INSERT INTO public.tenant_revisions VALUES ('plain', '1314ca19f16c', '{"files":{"tenant.json":{"formatVersion":1,"name":"plain","domains":["plain.example"],"currency":"EUR","timeZone":"UTC","languages":["en"]},"operations.json":{"botCheck":{"provider":"none"}}},"wording":{},"assets":{}}', '2026-12-29 16:53:06.137+00');
INSERT INTO public.tenant_revisions VALUES ('tucano', '2d79642a90ca', '{"files":{"tenant.json":{"formatVersion":1,"name":"Tucano","domains":["tucano.example","tucano-jogos.example"],"currency":"BRL","timeZone":"America/Sao_Paulo","languages":["pt-BR","en"],"tagline":{"pt-BR":"Diversão com a cara do Brasil","en":"Fun, the Brazilian way"},"description":{"pt-BR":"Futebol, caça-níqueis e sorteios em clima de fim de semana.","en":"Football, slots and draws with a weekend feel."},"jurisdiction":"BR","resources":{"android":"/help#install","customerService1":"mailto:ajuda@tucano.example","whatsapp":"https://chat.example/tucano","telegram":"https://mensagens.example/tucano","tiktok":"https://clipes.example/tucano","instagram":"https://social.example/tucano"},"footer":{"text":"<p>Tucano é uma marca fictícia, sem licença e sem dinheiro de verdade. Aposta não é investimento. Nossos únicos endereços são os sites oficiais acima; na dúvida, verifique o representante antes de responder.</p>","officialContacts":["@tucano_ajuda"]},"domainRoute":[{"domain":"tucano-jogos.example","page":"promotions","affiliateCode":"JOGOS"}]},"whitelabel.json":[{"modId":"REG3","enabled":true,"childrenNodes":[{"modId":"USERNAMEREG3","enabled":false},{"modId":"MOBILENUMREG3","enabled":true},{"modId":"REGMOBVERF3","enabled":true}]},{"modId":"COMM3","enabled":true,"childrenNodes":[{"modId":"MOBILEVERCODELOGIN3","enabled":true}]},{"modId":"PASS3","enabled":true,"childrenNodes":[{"modId":"CHNGPASSVERIF3","enabled":true}]},{"modId":"AGENTPOLICY3","enabled":false}],"register.json":{"mobileNum":{"required":true,"minLength":10,"maxLength":11},"fullname":{"required":true},"referralCode":{"enabled":true}},"theme.json":{"extends":"carnival"},"layout.json":{"header":"banded","landing":[{"type":"banners"},{"type":"categories"},{"type":"categoryRail","category":"HOT","title":{"pt-BR":"Bombando agora","en":"Our picks"}},{"type":"promotions"},{"type":"categoryRail","category":"SPORTS"},{"type":"categoryRail","category":"RNG"},{"type":"richText","title":{"pt-BR":"Jogo bom é jogo leve","en":"Keep it light"},"html":{"pt-BR":"<p>Aqui a regra é uma só: <strong>diversão em primeiro lugar</strong>. Combine com você mesmo quanto tempo vai jogar, faça pausas e nunca corra atrás de prejuízo.</p><p><a href=\"/help#responsible-gaming\" rel=\"noopener\">Leia nossas dicas de jogo responsável</a></p>","en":"<p>We have one rule: <strong>fun comes first</strong>. Decide how long you will play, take breaks, and never chase a loss.</p><p><a href=\"/help#responsible-gaming\" rel=\"noopener\">Read our advice on responsible gaming</a></p>"}},{"type":"appDownload"}],"footer":["about","officialDomains","help","contacts","products"]},"operations.json":{"wallet":{"deposit":{"min":"10","max":"20000"},"withdrawal":{"min":"10","max":"20000"},"receiptMinutes":1440},"catalogue":{"categories":["SPORTS","RNG","LIVE","FISH","LOTT","ESPORTS"]}},"content/banners.json":[{"title":{"pt-BR":"Chega mais, a festa é sua!","en":"Come on in, it’s your party!"},"text":{"pt-BR":"Futebol, caça-níqueis e pescaria em clima de fim de semana.","en":"Football, slots and fishing with a weekend feel."},"action":{"pt-BR":"Bora conhecer","en":"Have a look"},"link":"/hot","art":{"motif":"toucan"}},{"title":{"pt-BR":"Hoje tem jogo","en":"It’s matchday"},"text":{"pt-BR":"Clássicos, copas e campeonatos em um só lugar.","en":"Derbies, cups and leagues in one place."},"action":{"pt-BR":"Ver esportes","en":"See sports"},"link":"/sports","art":{"motif":"football","colour":"#1466d8"}},{"title":{"pt-BR":"A maré está pra peixe","en":"The tide is in"},"text":{"pt-BR":"Mergulhe nos jogos de pescaria.","en":"Dive into the fishing games."},"action":{"pt-BR":"Mergulhar","en":"Dive in"},"link":"/fish","art":{"motif":"fish","colour":"#0097b2"}}],"content/promotions.json":[{"id":"boas-vindas","type":"newbie","title":{"pt-BR":"Primeiro voo","en":"First flight"},"summary":{"pt-BR":"Uma seleção de jogos fáceis para quem acabou de chegar.","en":"Easy games for anyone who has just landed."},"link":"/hot","art":{"motif":"gift","colour":"#e8590c"}},{"id":"bom-dia","type":"daily","title":{"pt-BR":"Bom dia, Tucano","en":"Good morning, Tucano"},"offer":{"kind":"checkIn","days":[{"amount":"0.50"},{"amount":"0.50"},{"amount":"1"},{"amount":"1"},{"amount":"1.50"},{"amount":"1.50"},{"amount":"3"}]}},{"id":"de-volta","type":"highRebate","title":{"pt-BR":"Volta para o ninho","en":"Back to the nest"},"offer":{"kind":"rebate"}},{"id":"rodada","type":"special","title":{"pt-BR":"Domingo de clássico","en":"Derby Sunday"},"summary":{"pt-BR":"Os campeonatos da semana, reunidos.","en":"The week’s leagues, side by side."},"link":"/sports","art":{"motif":"trophy"}},{"id":"sorteio","type":"daily","title":{"pt-BR":"Sorteio do dia","en":"Draw of the day"},"summary":{"pt-BR":"Conheça as loterias e escolha seus números.","en":"Meet the lotteries and pick your numbers."},"link":"/lott","art":{"motif":"balls","colour":"#d6336c"}}]},"wording":{"pt-BR":{"category.RNG":"Slots","in_sure_logout":"Já vai? Quer mesmo sair do Tucano?"}},"assets":{"icon.svg":"/brand/files/c9b0bff0632b046232db3ccd.svg"}}', '2026-12-29 16:53:06.137+00');
INSERT INTO public.vendor_rounds OVERRIDING SYSTEM VALUE VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 'xaheWsTBWwDDCq4fo2bJOQ', 'GG_AC_17', 'RNG', 'Gilded Gull', false, '8d7e6d9f-6a49-333d-7e21-c4026556ad8a', 1, 100000, '', NULL, '[13, 14, 11]', 0, 'done', NULL, '2026-12-29 16:53:07.028+00', '2026-12-29 16:53:07.028+00');
INSERT INTO public.vendor_rounds OVERRIDING SYSTEM VALUE VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 'xaheWsTBWwDDCq4fo2bJOQ', 'GG_AC_17', 'RNG', 'Gilded Gull', false, 'be44e61f-86ae-9918-1463-c061d11477ed', 2, 200000, '', NULL, '[11, 2, 7]', 200000, 'done', NULL, '2026-12-29 16:53:07.408+00', '2026-12-29 16:53:07.408+00');
INSERT INTO public.vendor_sessions VALUES ('plain', '045b5ceb-9910-4a78-a2db-ee7b42685018', 'xaheWsTBWwDDCq4fo2bJOQ', 'GG_AC_17', 'RNG', 'Gilded Gull', false, 'PokO9QktonDt4JXg5VX-as8jC_9dY9XCsPEQfzhtnQQ', 'Saffron Belfry Arcade', '/art/tile/bell-70-1539.svg', '2026-12-29 22:53:07.013+00');
INSERT INTO public.withdrawals OVERRIDING SYSTEM VALUE VALUES ('plain', '591415df-ef59-42c1-832a-4ee663941cab', 2, '045b5ceb-9910-4a78-a2db-ee7b42685018', '2026-12-29 16:53:07.558+00', 'requested', 3000, 0, NULL, NULL, '{"bankName": "Harbour Bank", "accountName": "Alice Example", "accountNumber": "12345678"}', '{}', NULL, NULL, NULL, NULL, NULL, 'en', 'http://plain.example', NULL, 0);
INSERT INTO public.withdrawals OVERRIDING SYSTEM VALUE VALUES ('plain', 'c7144843-5c18-42ca-b574-b1c803a3bf21', 1, '045b5ceb-9910-4a78-a2db-ee7b42685018', '2026-12-29 16:53:07.493+00', 'awaitingReceipt', 2000, 0, NULL, NULL, '{"bankName": "Harbour Bank", "accountName": "Alice Example", "accountNumber": "12345678"}', '{}', NULL, NULL, '2026-12-29 16:53:07.526+00', '2027-01-01 16:53:07.526+00', NULL, 'en', 'http://plain.example', NULL, 1);
SELECT pg_catalog.setval('public.activity_position_seq', 4, true);
SELECT pg_catalog.setval('public.audit_events_position_seq', 3, true);
SELECT pg_catalog.setval('public.bets_position_seq', 2, true);
SELECT pg_catalog.setval('public.contracts_position_seq', 1, true);
SELECT pg_catalog.setval('public.deliveries_position_seq', 1, true);
SELECT pg_catalog.setval('public.deposits_position_seq', 1, true);
SELECT pg_catalog.setval('public.exclusions_position_seq', 1, false);
SELECT pg_catalog.setval('public.feedback_position_seq', 1, false);
SELECT pg_catalog.setval('public.ledger_entries_position_seq', 16, true);
SELECT pg_catalog.setval('public.messages_position_seq', 1, false);
SELECT pg_catalog.setval('public.outbox_position_seq', 1, true);
SELECT pg_catalog.setval('public.payout_accounts_position_seq', 1, true);
SELECT pg_catalog.setval('public.play_archives_position_seq', 1, false);
SELECT pg_catalog.setval('public.point_entries_position_seq', 1, true);
SELECT pg_catalog.setval('public.proofs_position_seq', 1, false);
SELECT pg_catalog.setval('public.redemptions_position_seq', 1, false);
SELECT pg_catalog.setval('public.reward_claims_position_seq', 1, false);
SELECT pg_catalog.setval('public.sign_ins_position_seq', 2, true);
SELECT pg_catalog.setval('public.vendor_rounds_position_seq', 2, true);
SELECT pg_catalog.setval('public.withdrawals_position_seq', 2, true);
ALTER TABLE ONLY pgboss.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37
    ADD CONSTRAINT jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY pgboss.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.activity
    ADD CONSTRAINT activity_tenant_id_position_pk PRIMARY KEY (tenant_id, "position");
ALTER TABLE ONLY public.agent_books
    ADD CONSTRAINT agent_books_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY public.aggregator_lists
    ADD CONSTRAINT aggregator_lists_pkey PRIMARY KEY (account);
ALTER TABLE ONLY public.applied_migrations
    ADD CONSTRAINT applied_migrations_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.audit_events
    ADD CONSTRAINT audit_events_tenant_id_position_pk PRIMARY KEY (tenant_id, "position");
ALTER TABLE ONLY public.bet_fetches
    ADD CONSTRAINT bet_fetches_tenant_id_member_id_pk PRIMARY KEY (tenant_id, member_id);
ALTER TABLE ONLY public.bets
    ADD CONSTRAINT bets_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.brand_files
    ADD CONSTRAINT brand_files_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.brand_licensees
    ADD CONSTRAINT brand_licensees_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY public.contract_history
    ADD CONSTRAINT contract_history_tenant_id_contract_id_version_pk PRIMARY KEY (tenant_id, contract_id, version);
ALTER TABLE ONLY public.contracts
    ADD CONSTRAINT contracts_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_tenant_id_position_pk PRIMARY KEY (tenant_id, "position");
ALTER TABLE ONLY public.deposits
    ADD CONSTRAINT deposits_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.exclusions
    ADD CONSTRAINT exclusions_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.favourites
    ADD CONSTRAINT favourites_tenant_id_member_id_game_code_pk PRIMARY KEY (tenant_id, member_id, game_code);
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.game_sessions
    ADD CONSTRAINT game_sessions_tenant_id_token_hash_pk PRIMARY KEY (tenant_id, token_hash);
ALTER TABLE ONLY public.game_transactions
    ADD CONSTRAINT game_transactions_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.game_transfers
    ADD CONSTRAINT game_transfers_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.inbox_entries
    ADD CONSTRAINT inbox_entries_tenant_id_member_id_id_pk PRIMARY KEY (tenant_id, member_id, id);
ALTER TABLE ONLY public.known_places
    ADD CONSTRAINT known_places_tenant_id_member_id_kind_key_pk PRIMARY KEY (tenant_id, member_id, kind, key);
ALTER TABLE ONLY public.ledger_books
    ADD CONSTRAINT ledger_books_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_tenant_id_position_pk PRIMARY KEY (tenant_id, "position");
ALTER TABLE ONLY public.ledger_transfers
    ADD CONSTRAINT ledger_transfers_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.ledger_wallets
    ADD CONSTRAINT ledger_wallets_tenant_id_member_id_pk PRIMARY KEY (tenant_id, member_id);
ALTER TABLE ONLY public.maintenance_switches
    ADD CONSTRAINT maintenance_switches_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY public.member_days
    ADD CONSTRAINT member_days_tenant_id_member_id_day_pk PRIMARY KEY (tenant_id, member_id, day);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_tenant_id_position_pk PRIMARY KEY (tenant_id, "position");
ALTER TABLE ONLY public.payout_accounts
    ADD CONSTRAINT payout_accounts_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.play_archives
    ADD CONSTRAINT play_archives_tenant_id_position_pk PRIMARY KEY (tenant_id, "position");
ALTER TABLE ONLY public.play_slots
    ADD CONSTRAINT play_slots_tenant_id_slot_start_member_id_pk PRIMARY KEY (tenant_id, slot_start, member_id);
ALTER TABLE ONLY public.player_limits
    ADD CONSTRAINT player_limits_tenant_id_member_id_kind_period_pk PRIMARY KEY (tenant_id, member_id, kind, period);
ALTER TABLE ONLY public.point_entries
    ADD CONSTRAINT point_entries_key PRIMARY KEY (tenant_id, member_id, reason, reference);
ALTER TABLE ONLY public.proofs
    ADD CONSTRAINT proofs_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.redemptions
    ADD CONSTRAINT redemptions_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.referral_links
    ADD CONSTRAINT referral_links_tenant_id_code_pk PRIMARY KEY (tenant_id, code);
ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_tenant_id_actor_id_operation_key_pk PRIMARY KEY (tenant_id, actor_id, operation, key);
ALTER TABLE ONLY public.reward_accounts
    ADD CONSTRAINT reward_accounts_tenant_id_member_id_pk PRIMARY KEY (tenant_id, member_id);
ALTER TABLE ONLY public.reward_claims
    ADD CONSTRAINT reward_claims_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.reward_days
    ADD CONSTRAINT reward_days_key PRIMARY KEY (tenant_id, member_id, day, game_type);
ALTER TABLE ONLY public.reward_stocks
    ADD CONSTRAINT reward_stocks_tenant_id_key_pk PRIMARY KEY (tenant_id, key);
ALTER TABLE ONLY public.safeguards
    ADD CONSTRAINT safeguards_tenant_id_member_id_pk PRIMARY KEY (tenant_id, member_id);
ALTER TABLE ONLY public.served_revisions
    ADD CONSTRAINT served_revisions_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY public.server_keys
    ADD CONSTRAINT server_keys_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.settlement_runs
    ADD CONSTRAINT settlement_runs_tenant_id_period_start_kind_period_pk PRIMARY KEY (tenant_id, period_start, kind, period);
ALTER TABLE ONLY public.settlement_schedules
    ADD CONSTRAINT settlement_schedules_tenant_id_kind_period_pk PRIMARY KEY (tenant_id, kind, period);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_tenant_id_member_id_position_pk PRIMARY KEY (tenant_id, member_id, "position");
ALTER TABLE ONLY public.sittings
    ADD CONSTRAINT sittings_tenant_id_member_id_started_at_pk PRIMARY KEY (tenant_id, member_id, started_at);
ALTER TABLE ONLY public.social_identities
    ADD CONSTRAINT social_identities_subject PRIMARY KEY (tenant_id, service, subject);
ALTER TABLE ONLY public.staff_sessions
    ADD CONSTRAINT staff_sessions_tenant_id_token_hash_pk PRIMARY KEY (tenant_id, token_hash);
ALTER TABLE ONLY public.staff
    ADD CONSTRAINT staff_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.statements
    ADD CONSTRAINT statements_tenant_id_contract_id_period_start_pk PRIMARY KEY (tenant_id, contract_id, period_start);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_tenant_id_key_pk PRIMARY KEY (tenant_id, key);
ALTER TABLE ONLY public.team_days
    ADD CONSTRAINT team_days_tenant_id_member_id_day_pk PRIMARY KEY (tenant_id, member_id, day);
ALTER TABLE ONLY public.tenant_revisions
    ADD CONSTRAINT tenant_revisions_tenant_id_revision_pk PRIMARY KEY (tenant_id, revision);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_tenant_id_key_pk PRIMARY KEY (tenant_id, key);
ALTER TABLE ONLY public.vendor_rounds
    ADD CONSTRAINT vendor_rounds_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.vendor_sessions
    ADD CONSTRAINT vendor_sessions_tenant_id_session_hash_pk PRIMARY KEY (tenant_id, session_hash);
ALTER TABLE ONLY public.vendor_transfers
    ADD CONSTRAINT vendor_transfers_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
ALTER TABLE ONLY public.vendor_wallets
    ADD CONSTRAINT vendor_wallets_tenant_id_player_product_pk PRIMARY KEY (tenant_id, player, product);
ALTER TABLE ONLY public.withdraw_only_shares
    ADD CONSTRAINT withdraw_only_shares_tenant_id_reference_pk PRIMARY KEY (tenant_id, reference);
ALTER TABLE ONLY public.withdrawals
    ADD CONSTRAINT withdrawals_tenant_id_id_pk PRIMARY KEY (tenant_id, id);
CREATE INDEX archive_i1 ON pgboss.archive USING btree (archived_on);
CREATE UNIQUE INDEX jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37_i1 ON pgboss.jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37_i2 ON pgboss.jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37_i3 ON pgboss.jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37_i4 ON pgboss.jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37_i5 ON pgboss.jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE INDEX audit_events_member ON public.audit_events USING btree (tenant_id, member_id, "position");
CREATE INDEX bet_fetches_due ON public.bet_fetches USING btree (due_at);
CREATE INDEX bets_member ON public.bets USING btree (tenant_id, member_id, placed_at);
CREATE INDEX bets_placed ON public.bets USING btree (tenant_id, placed_at);
CREATE INDEX bets_round ON public.bets USING btree (tenant_id, round);
CREATE INDEX bets_settled ON public.bets USING btree (tenant_id, settled_at) WHERE (status = 'settled'::text);
CREATE INDEX bets_won ON public.bets USING btree (tenant_id, settled_at) WHERE (win_fine > stake_fine);
CREATE INDEX contracts_member ON public.contracts USING btree (tenant_id, member_id);
CREATE UNIQUE INDEX contracts_one_held ON public.contracts USING btree (tenant_id, kind, member_id) WHERE (status = ANY (ARRAY['active'::text, 'endRequested'::text]));
CREATE INDEX contracts_upline ON public.contracts USING btree (tenant_id, upline_id);
CREATE INDEX deliveries_age ON public.deliveries USING btree (created_at);
CREATE INDEX deliveries_member ON public.deliveries USING btree (tenant_id, member_id);
CREATE INDEX deliveries_recipient ON public.deliveries USING btree (tenant_id, recipient);
CREATE INDEX deposits_delayed ON public.deposits USING btree (sandbox_pays_at) WHERE (sandbox_pays_at IS NOT NULL);
CREATE INDEX deposits_member ON public.deposits USING btree (tenant_id, member_id, "position");
CREATE INDEX deposits_paid ON public.deposits USING btree (tenant_id, paid_at);
CREATE INDEX deposits_status ON public.deposits USING btree (tenant_id, status, method);
CREATE INDEX exclusions_age ON public.exclusions USING btree (created_at);
CREATE INDEX exclusions_marks ON public.exclusions USING gin (marks) WITH (fastupdate='false');
CREATE INDEX exclusions_member ON public.exclusions USING btree (tenant_id, member_id);
CREATE INDEX feedback_open ON public.feedback USING btree (tenant_id, "position") WHERE (NOT closed);
CREATE INDEX game_sessions_age ON public.game_sessions USING btree (created_at);
CREATE INDEX game_sessions_member ON public.game_sessions USING btree (tenant_id, member_id, created_at);
CREATE INDEX game_transactions_closed ON public.game_transactions USING btree (tenant_id, closed_round, member_id) WHERE (closed_round IS NOT NULL);
CREATE INDEX game_transactions_reference ON public.game_transactions USING btree (tenant_id, reference_id) WHERE (reference_id IS NOT NULL);
CREATE INDEX game_transfers_due ON public.game_transfers USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX game_transfers_member ON public.game_transfers USING btree (tenant_id, member_id);
CREATE INDEX known_places_expiry ON public.known_places USING btree (expires_at);
CREATE INDEX known_places_key ON public.known_places USING btree (tenant_id, key);
CREATE INDEX ledger_entries_history ON public.ledger_entries USING btree (tenant_id, member_id, posted_at, "position") WHERE (account = 'available'::text);
CREATE INDEX ledger_entries_history_by_kind ON public.ledger_entries USING btree (tenant_id, member_id, kind, posted_at, "position") WHERE (account = 'available'::text);
CREATE UNIQUE INDEX ledger_transfers_once ON public.ledger_transfers USING btree (tenant_id, purpose, reference);
CREATE UNIQUE INDEX members_account ON public.members USING btree (tenant_id, account_key);
CREATE INDEX members_created ON public.members USING btree (tenant_id, created_at);
CREATE UNIQUE INDEX members_invitation_code ON public.members USING btree (tenant_id, invitation_code);
CREATE INDEX members_origin ON public.members USING btree (origin, created_at);
CREATE UNIQUE INDEX members_phone ON public.members USING btree (tenant_id, phone);
CREATE INDEX members_referrer ON public.members USING btree (tenant_id, referrer_id);
CREATE INDEX members_upline ON public.members USING btree (tenant_id, upline_id);
CREATE INDEX members_uplines ON public.members USING gin (uplines);
CREATE INDEX messages_by_staff ON public.messages USING btree (tenant_id, "position") WHERE (staff IS NOT NULL);
CREATE UNIQUE INDEX payout_accounts_once ON public.payout_accounts USING btree (tenant_id, member_id, bank_name, account_number);
CREATE INDEX redemptions_member ON public.redemptions USING btree (tenant_id, member_id, "position");
CREATE INDEX redemptions_waiting ON public.redemptions USING btree (tenant_id, "position") WHERE (status = 'process'::text);
CREATE INDEX referral_links_member ON public.referral_links USING btree (tenant_id, member_id);
CREATE INDEX request_keys_created_at_index ON public.request_keys USING btree (created_at);
CREATE INDEX reward_claims_missions ON public.reward_claims USING btree (tenant_id, paid_at) WHERE (kind = 'mission'::text);
CREATE UNIQUE INDEX reward_claims_once ON public.reward_claims USING btree (tenant_id, member_id, offer_id, turn);
CREATE INDEX reward_claims_open ON public.reward_claims USING btree (tenant_id, status, member_id) WHERE (status = ANY (ARRAY['joined'::text, 'process'::text, 'applying'::text]));
CREATE INDEX reward_days_age ON public.reward_days USING btree (day);
CREATE INDEX safeguards_documents ON public.safeguards USING btree (tenant_id, identity_sent_at) WHERE (identity = 'pending'::text);
CREATE INDEX safeguards_marks ON public.safeguards USING gin (marks);
CREATE INDEX sessions_expiry ON public.sessions USING btree (expires_at);
CREATE INDEX sessions_member ON public.sessions USING btree (tenant_id, member_id);
CREATE UNIQUE INDEX sessions_token ON public.sessions USING btree (tenant_id, token_hash);
CREATE INDEX settlement_schedules_due ON public.settlement_schedules USING btree (due_at);
CREATE INDEX sign_ins_age ON public.sign_ins USING btree (created_at);
CREATE INDEX social_identities_member ON public.social_identities USING btree (tenant_id, member_id);
CREATE UNIQUE INDEX staff_username ON public.staff USING btree (tenant_id, username);
CREATE INDEX statements_member ON public.statements USING btree (tenant_id, member_id, kind, period_end);
CREATE INDEX tallies_resets_at_index ON public.tallies USING btree (resets_at);
CREATE INDEX tickets_expiry ON public.tickets USING btree (expires_at);
CREATE INDEX vendor_rounds_due ON public.vendor_rounds USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX vendor_rounds_player ON public.vendor_rounds USING btree (tenant_id, player, "position");
CREATE INDEX vendor_sessions_age ON public.vendor_sessions USING btree (expires_at);
CREATE INDEX withdrawals_deadline ON public.withdrawals USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX withdrawals_member ON public.withdrawals USING btree (tenant_id, member_id, "position");
CREATE INDEX withdrawals_message ON public.withdrawals USING btree (message_due_at) WHERE (message_due_at IS NOT NULL);
CREATE INDEX withdrawals_paid ON public.withdrawals USING btree (tenant_id, paid_at);
CREATE INDEX withdrawals_status ON public.withdrawals USING btree (status, tenant_id);
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37_pkey;
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.contract_history FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger_entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger_transfers FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.statements FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
ALTER TABLE ONLY pgboss.jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jc6a59c827a96101782683dd0c5abaa91751646fe05c629bb4cf58f37
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.known_places
    ADD CONSTRAINT known_places_member_fk FOREIGN KEY (tenant_id, member_id) REFERENCES public.members(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_transfer_fk FOREIGN KEY (tenant_id, transfer_id) REFERENCES public.ledger_transfers(tenant_id, id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_referrer_fk FOREIGN KEY (tenant_id, referrer_id) REFERENCES public.members(tenant_id, id);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_upline_fk FOREIGN KEY (tenant_id, upline_id) REFERENCES public.members(tenant_id, id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_member_fk FOREIGN KEY (tenant_id, member_id) REFERENCES public.members(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_member_fk FOREIGN KEY (tenant_id, member_id) REFERENCES public.members(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.social_identities
    ADD CONSTRAINT social_identities_member_fk FOREIGN KEY (tenant_id, member_id) REFERENCES public.members(tenant_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.staff_sessions
    ADD CONSTRAINT staff_sessions_staff_fk FOREIGN KEY (tenant_id, staff_id) REFERENCES public.staff(tenant_id, id);
