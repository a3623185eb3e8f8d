-- An entry is written with its own MAC, in the transaction of what it records. It gets its `position`
-- and `link` a moment later, in a batch. Nothing here has a foreign key: the trail outlives everything.
CREATE TABLE audit_entries (
    -- UUID version 7, so that the order of ids is the order of time.
    id uuid PRIMARY KEY,
    at timestamptz NOT NULL,
    action text COLLATE "C" NOT NULL,
    actor uuid,
    operation uuid,
    subject uuid,
    -- Not jsonb, which would rewrite the text that the MAC covers.
    facts json NOT NULL,
    details bytea,
    mac bytea NOT NULL,
    position bigint,
    link bytea
) WITH (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 10000);
CREATE UNIQUE INDEX audit_entries_chain ON audit_entries (position) WHERE position IS NOT NULL;
CREATE INDEX audit_entries_unlinked ON audit_entries (id) WHERE position IS NULL;
CREATE INDEX ON audit_entries (action, id);
CREATE INDEX ON audit_entries (operation, id) WHERE operation IS NOT NULL;
CREATE INDEX ON audit_entries (actor, id) WHERE actor IS NOT NULL;
CREATE INDEX ON audit_entries (subject, id) WHERE subject IS NOT NULL;

-- Only a plain index scan forgets the entries that it finds linked. A bitmap scan would visit them all again,
-- each time, until a vacuum.
CREATE FUNCTION unlinked_audit_entries(most integer, OUT ids uuid[], OUT macs bytea[])
LANGUAGE plpgsql STABLE SET enable_bitmapscan = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    SELECT array_agg(id ORDER BY id), array_agg(mac ORDER BY id) INTO ids, macs
    FROM (SELECT id, mac FROM audit_entries WHERE position IS NULL ORDER BY id LIMIT most) AS batch;
END $$;

-- Where the chain ends. Only linking writes it, so no other transaction waits for this row.
CREATE TABLE audit_head (
    single boolean PRIMARY KEY DEFAULT true CHECK (single),
    position bigint NOT NULL,
    link bytea NOT NULL,
    mac bytea NOT NULL
);

-- How far each SIEM has got. The MAC keeps anyone from moving it past entries that it should have seen.
CREATE TABLE audit_deliveries (
    destination text PRIMARY KEY,
    position bigint NOT NULL DEFAULT 0,
    mac bytea NOT NULL DEFAULT '',
    sender uuid
);
