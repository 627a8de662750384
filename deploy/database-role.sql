-- Makes the role that the nodes connect as, and gives it this database and nothing else.
-- A superuser runs it with psql 15 or later, and DATABASE_PASSWORD in the environment. It is safe to run again.
\set ON_ERROR_STOP on
\getenv password DATABASE_PASSWORD

begin;
-- A failed statement would otherwise be logged with the password in it.
set local log_min_error_statement = panic;
set local lock_timeout = '30s';

select 'create role marquee_app' where to_regrole('marquee_app') is null \gexec
alter role marquee_app login nosuperuser nocreatedb nocreaterole noreplication nobypassrls password :'password';
alter database :"DBNAME" owner to marquee_app;

-- Migrations need to own what they alter. REASSIGN OWNED cannot take it from the cluster's first superuser.
with ours as (select oid, nspowner from pg_namespace where nspname in ('public', 'pgboss')),
objects (kind, name, owner) as (
  select 'schema', oid::regnamespace::text, nspowner from ours where oid <> 'public'::regnamespace
  union all
  -- Indexes, and the sequences of columns, follow their tables.
  select 'table', c.oid::regclass::text, relowner from pg_class c join ours on ours.oid = relnamespace
  where relkind in ('r', 'p', 'v', 'm') or relkind = 'S' and not exists (
    select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype in ('a', 'i'))
  union all
  select 'routine', p.oid::regprocedure::text, proowner from pg_proc p join ours on ours.oid = pronamespace
  union all
  select 'type', t.oid::regtype::text, typowner from pg_type t join ours on ours.oid = typnamespace
  where typtype in ('e', 'd')
)
select format('alter %s %s owner to marquee_app', kind, name) from objects
where owner <> 'marquee_app'::regrole \gexec
commit;
