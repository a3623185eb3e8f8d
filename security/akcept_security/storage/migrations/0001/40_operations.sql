CREATE TABLE tool_pins (
    tool text PRIMARY KEY,
    pin bytea NOT NULL
);

CREATE SEQUENCE operation_numbers;

-- `progress` and the revision are the truth, sealed with the operation's own data key.
-- The readable columns exist to find rows: changing them signs nothing and sends nothing.
CREATE TABLE operations (
    id uuid PRIMARY KEY,
    number bigint NOT NULL UNIQUE,
    version integer NOT NULL,
    revision integer NOT NULL,
    state text NOT NULL,
    -- Of a batch that has succeeded with less than all of its items: the state that is reported instead.
    shortfall text,
    -- A late reply says the opposite of the state, so even a failed one may have been executed.
    contradicted boolean NOT NULL DEFAULT false,
    tool text NOT NULL,
    requester_id uuid NOT NULL,
    -- No foreign key: an operation outlives its thread.
    thread_id uuid,
    -- Of an item: the operation that people sign for it.
    batch_id uuid,
    -- Keyed hashes of the call that proposed it, and of its business fields.
    origin bytea NOT NULL UNIQUE,
    twin bytea NOT NULL,
    policy_version text NOT NULL,
    places text[] NOT NULL,
    awaiting text[] NOT NULL,
    -- Whose signatures or settlement votes count now, delegators included.
    signers uuid[] NOT NULL,
    created_at timestamptz NOT NULL,
    changed_at timestamptz NOT NULL,
    deadline timestamptz,
    sender uuid,
    -- By the database's clock, as are the heartbeats that it is compared with.
    sending_since timestamptz,
    progress bytea NOT NULL
);
CREATE INDEX ON operations (requester_id, created_at);
CREATE INDEX ON operations (requester_id) WHERE state = 'pending' AND batch_id IS NULL;
CREATE INDEX ON operations (batch_id, state, number) WHERE batch_id IS NOT NULL;
CREATE INDEX ON operations (state, created_at, number) INCLUDE (batch_id, shortfall);
CREATE INDEX ON operations (shortfall, created_at, number) WHERE shortfall IS NOT NULL;
CREATE INDEX ON operations (thread_id);
CREATE INDEX ON operations (tool text_pattern_ops);
CREATE INDEX ON operations (created_at, number);
CREATE INDEX ON operations USING gin (places) WITH (fastupdate = off);
CREATE INDEX ON operations (twin, changed_at) WHERE state = 'succeeded' OR contradicted;
CREATE INDEX ON operations (deadline, number) WHERE deadline IS NOT NULL;
CREATE UNIQUE INDEX operations_have_no_open_twin ON operations (twin)
    WHERE state IN ('pending', 'approved', 'executing', 'unknown');

CREATE TABLE operation_revisions (
    operation_id uuid NOT NULL REFERENCES operations ON DELETE CASCADE,
    revision integer NOT NULL,
    sealed bytea NOT NULL,
    PRIMARY KEY (operation_id, revision)
);

CREATE TABLE decisions (
    operation_id uuid NOT NULL REFERENCES operations ON DELETE CASCADE,
    person_id uuid NOT NULL,
    verdict text NOT NULL,
    decided_at timestamptz NOT NULL,
    mac bytea NOT NULL,
    sealed bytea NOT NULL,
    PRIMARY KEY (operation_id, mac)
);
CREATE INDEX ON decisions (person_id, decided_at);

CREATE FUNCTION operations_move_forward() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        IF NEW.state <> 'pending' THEN
            RAISE check_violation USING MESSAGE = 'an operation starts as pending';
        END IF;
        RETURN NEW;
    END IF;
    -- Whoever writes names the version that they read, so a writer that holds no lock cannot undo another's work.
    IF NEW.version <> OLD.version + 1 THEN
        RAISE serialization_failure USING MESSAGE = 'the operation has changed since it was read';
    END IF;
    IF (NEW.id, NEW.number, NEW.tool, NEW.requester_id, NEW.origin)
        <> (OLD.id, OLD.number, OLD.tool, OLD.requester_id, OLD.origin)
        OR (NEW.revision <> OLD.revision AND (OLD.state <> 'pending' OR NEW.revision <> OLD.revision + 1))
    THEN
        RAISE check_violation USING MESSAGE = 'this part of an operation cannot change';
    END IF;
    IF NEW.state <> OLD.state AND NOT (
        CASE OLD.state
            WHEN 'pending' THEN NEW.state IN ('approved', 'rejected', 'expired', 'withdrawn')
            WHEN 'approved' THEN NEW.state IN ('executing', 'blocked', 'expired', 'withdrawn')
            WHEN 'executing' THEN NEW.state IN ('succeeded', 'failed', 'unknown')
            WHEN 'unknown' THEN NEW.state IN ('succeeded', 'failed')
            ELSE false
        END
        -- A restored database has forgotten what was sent after its backup.
        OR (OLD.state IN ('pending', 'approved') AND NEW.state = 'unknown'
            AND current_setting('akcept.restored', true) IS NOT DISTINCT FROM 'on')
    ) THEN
        RAISE check_violation USING MESSAGE = format('an operation cannot go from %s to %s', OLD.state, NEW.state);
    END IF;
    IF NEW.state = 'executing' THEN
        NEW.sending_since = clock_timestamp();
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER move_forward BEFORE INSERT OR UPDATE ON operations
    FOR EACH ROW EXECUTE FUNCTION operations_move_forward();

-- A batch has more twins than PostgreSQL has locks, so it takes alone the one that other proposals share.
CREATE FUNCTION lock_all_twins() RETURNS void LANGUAGE sql
    RETURN pg_advisory_xact_lock(hashtextextended('all twins', 0));

-- A function, because each statement in it sees what was committed while the one before waited for the lock.
CREATE FUNCTION operation_twins(twin_hash bytea, origin_hash bytea, since timestamptz)
RETURNS TABLE (id uuid, number bigint, state text, same_origin boolean) LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock_shared(hashtextextended('all twins', 0)),
        pg_advisory_xact_lock(hashtextextended(encode(origin_hash, 'hex'), 0));
    PERFORM pg_advisory_xact_lock(hashtextextended(encode(twin_hash, 'hex'), 0));
    RETURN QUERY
        (SELECT o.id, o.number, o.state, true FROM operations o WHERE o.origin = origin_hash)
        UNION ALL
        (SELECT o.id, o.number, o.state, false FROM operations o
         WHERE o.twin = twin_hash AND o.state IN ('pending', 'approved', 'executing', 'unknown'))
        UNION ALL
        (SELECT o.id, o.number, o.state, false FROM operations o
         WHERE o.twin = twin_hash AND o.changed_at > since AND (o.state = 'succeeded' OR o.contradicted)
         ORDER BY o.changed_at DESC LIMIT 1);
END $$;

-- Most people's roles sign nothing. The planner never expects that, and would search the table to learn it.
CREATE FUNCTION ever_had_a_place(roles text[]) RETURNS boolean LANGUAGE plpgsql STABLE SET enable_seqscan = off AS $$
BEGIN
    RETURN EXISTS (SELECT FROM operations WHERE places && roles);
END $$;
