CREATE TABLE threads (
    id uuid PRIMARY KEY,
    owner_id uuid NOT NULL REFERENCES people,
    assistant text NOT NULL,
    title bytea,
    labels bytea,
    -- What one run leaves for the next beside the checkpoint: open interrupts, late outcomes, pseudonyms.
    memo bytea,
    -- A customer's graph is parked here, and a new message would discard its task.
    holds_messages boolean NOT NULL DEFAULT false,
    fence bigint NOT NULL DEFAULT 0,
    last_event bigint NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL DEFAULT now(),
    -- Not indexed, so that the updates of every turn stay within the row's page.
    updated_at timestamptz NOT NULL DEFAULT now()
) WITH (fillfactor = 70);
CREATE INDEX ON threads (owner_id);

-- The transcript is the events of kind `message`.
CREATE TABLE events (
    thread_id uuid NOT NULL REFERENCES threads ON DELETE CASCADE,
    seq bigint NOT NULL,
    id uuid NOT NULL,
    run_id uuid,
    kind text NOT NULL,
    sealed bytea NOT NULL,
    -- An edit or a new answer has taken this message's place.
    replaced boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (thread_id, seq)
);

CREATE TABLE runs (
    id uuid PRIMARY KEY,
    thread_id uuid NOT NULL REFERENCES threads ON DELETE CASCADE,
    -- The thread's last event when the run was accepted: its place in line.
    after_event bigint NOT NULL,
    kind text NOT NULL CHECK (kind IN ('message', 'answer', 'delivery')),
    state text NOT NULL CHECK (state IN ('queued', 'running', 'finished', 'parked', 'stopped', 'failed')),
    input bytea NOT NULL,
    -- A keyed hash of the client's Idempotency-Key.
    request_key bytea,
    process_id uuid,
    claimed_at timestamptz,
    attempts integer NOT NULL DEFAULT 0,
    -- A checkpoint already holds the input, so a takeover continues instead of starting again.
    checkpointed boolean NOT NULL DEFAULT false,
    stop_requested boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now(),
    finished_at timestamptz
);
CREATE INDEX ON runs (thread_id, after_event);
CREATE INDEX runs_open ON runs (thread_id) WHERE state IN ('queued', 'running');
CREATE UNIQUE INDEX runs_one_per_thread ON runs (thread_id) WHERE state = 'running';
CREATE UNIQUE INDEX runs_one_per_request ON runs (thread_id, request_key) WHERE request_key IS NOT NULL;

-- Returns the number of the last event, or null if the thread is gone.
-- The thread's row lock makes the numbers commit in order and without gaps.
CREATE FUNCTION append_events(thread uuid, run uuid, ids uuid[], kinds text[], bodies bytea[])
RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    newest bigint;
BEGIN
    UPDATE threads SET last_event = last_event + cardinality(ids), updated_at = now()
    WHERE id = thread RETURNING last_event INTO newest;
    IF FOUND THEN
        INSERT INTO events (thread_id, seq, id, run_id, kind, sealed)
        SELECT thread, newest - cardinality(ids) + e.n, e.id, run, e.kind, e.body
        FROM unnest(ids, kinds, bodies) WITH ORDINALITY AS e (id, kind, body, n);
    END IF;
    RETURN newest;
END $$;

-- Every write of a run calls this in the same transaction.
CREATE FUNCTION hold_fence(thread uuid, held bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM threads WHERE id = thread AND fence = held FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RAISE EXCEPTION 'the run has lost its thread' USING ERRCODE = 'AK001';
    END IF;
END $$;

-- A message that is to be stopped takes its turn at once, only to end.
CREATE FUNCTION is_held_back(run runs) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF run.state <> 'queued' OR run.kind <> 'message' OR run.stop_requested THEN
        RETURN false;
    END IF;
    RETURN (SELECT holds_messages FROM threads WHERE id = run.thread_id);
END $$;

CREATE FUNCTION accept_run(
    thread uuid, run uuid, run_kind text, process uuid, run_input bytea, request bytea, first_title bytea, most_waiting integer,
    ids uuid[], kinds text[], bodies bytea[],
    OUT newest bigint, OUT claimed_fence bigint, OUT thread_memo bytea
) LANGUAGE plpgsql AS $$
DECLARE
    ahead integer;
BEGIN
    newest := append_events(thread, run, ids, kinds, bodies);
    IF newest IS NULL THEN
        RETURN;
    END IF;
    -- An answer passes the messages that wait for the graph which asked for it.
    SELECT count(*) INTO ahead FROM runs r WHERE thread_id = thread AND state IN ('queued', 'running')
        AND (run_kind = 'message' OR NOT is_held_back(r));
    IF ahead > most_waiting THEN
        RAISE EXCEPTION 'too many messages are waiting' USING ERRCODE = 'AK002';
    END IF;
    IF ahead = 0 THEN
        UPDATE threads SET fence = fence + 1, title = coalesce(title, first_title)
        WHERE id = thread AND (run_kind = 'answer' OR NOT holds_messages)
        RETURNING fence, memo INTO claimed_fence, thread_memo;
        ahead := (NOT FOUND)::integer;
        IF ahead > most_waiting THEN
            RAISE EXCEPTION 'the thread is parked' USING ERRCODE = 'AK002';
        END IF;
    END IF;
    INSERT INTO runs (id, thread_id, after_event, kind, state, input, request_key, process_id, claimed_at, attempts)
    VALUES (
        run, thread, newest - cardinality(ids), run_kind, CASE ahead WHEN 0 THEN 'running' ELSE 'queued' END,
        run_input, request, process, now(), (ahead = 0)::integer
    );
END $$;

-- Takes the thread's next run, or its present one from a dead process, with the next fence number.
-- `abandoned` names a run that this process owns but no longer works on.
CREATE FUNCTION claim_run(thread uuid, process uuid, abandoned uuid) RETURNS TABLE (
    id uuid, kind text, input bytea, attempts integer, checkpointed boolean, stop_requested boolean,
    fence bigint, memo bytea, owner_id uuid, assistant text, keyring_key text, wrapped bytea
) LANGUAGE plpgsql AS $$
#variable_conflict use_column
DECLARE
    candidate runs;
BEGIN
    PERFORM FROM threads WHERE id = thread FOR NO KEY UPDATE;
    SELECT * INTO candidate FROM runs r
    WHERE thread_id = thread AND state IN ('queued', 'running') AND NOT is_held_back(r)
    ORDER BY state = 'queued', after_event, created_at LIMIT 1;
    IF NOT FOUND OR (
        candidate.state = 'running' AND process_is_alive(candidate.process_id)
        AND (candidate.id, candidate.process_id) IS DISTINCT FROM (abandoned, process)
    ) THEN
        RETURN;
    END IF;
    UPDATE runs SET state = 'running', process_id = process, claimed_at = now(), attempts = attempts + 1
    WHERE id = candidate.id;
    RETURN QUERY
    UPDATE threads t SET fence = t.fence + 1 FROM data_keys k WHERE t.id = thread AND k.id = thread
    RETURNING candidate.id, candidate.kind, candidate.input, candidate.attempts + 1, candidate.checkpointed,
        candidate.stop_requested, t.fence, t.memo, t.owner_id, t.assistant, k.keyring_key, k.wrapped;
END $$;

CREATE FUNCTION finish_run(
    thread uuid, held bigint, run uuid, outcome text, new_memo bytea, holds boolean,
    ids uuid[], kinds text[], bodies bytea[],
    OUT newest bigint, OUT more boolean
) LANGUAGE plpgsql AS $$
BEGIN
    PERFORM hold_fence(thread, held);
    -- The fence moves on, so nothing that the run left behind can write later.
    UPDATE threads SET fence = fence + 1, memo = coalesce(new_memo, memo), holds_messages = coalesce(holds, holds_messages)
    WHERE id = thread;
    UPDATE runs SET state = outcome, finished_at = now() WHERE id = run;
    newest := append_events(thread, run, ids, kinds, bodies);
    more := EXISTS (SELECT FROM runs WHERE thread_id = thread AND state = 'queued');
END $$;

-- The run's id stands for the news that it carries, so the same news is never told twice.
CREATE FUNCTION queue_delivery(thread uuid, run uuid, run_input bytea, ids uuid[], kinds text[], bodies bytea[])
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO runs (id, thread_id, after_event, kind, state, input)
    SELECT run, id, last_event, 'delivery', 'queued', run_input FROM threads WHERE id = thread FOR NO KEY UPDATE
    ON CONFLICT (id) DO NOTHING;
    IF FOUND THEN
        PERFORM append_events(thread, run, ids, kinds, bodies);
    END IF;
END $$;
