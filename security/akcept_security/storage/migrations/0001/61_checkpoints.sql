-- The tables that langgraph-checkpoint-postgres reads and writes. They are made here because its own
-- `setup()` cannot run in a transaction or beside another one. A test compares the two.
CREATE TABLE checkpoints (
    thread_id text NOT NULL,
    checkpoint_ns text NOT NULL DEFAULT '',
    checkpoint_id text NOT NULL,
    parent_checkpoint_id text,
    type text,
    checkpoint jsonb NOT NULL,
    metadata jsonb NOT NULL DEFAULT '{}',
    PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id)
);

CREATE TABLE checkpoint_blobs (
    thread_id text NOT NULL,
    checkpoint_ns text NOT NULL DEFAULT '',
    channel text NOT NULL,
    version text NOT NULL,
    type text NOT NULL,
    blob bytea,
    PRIMARY KEY (thread_id, checkpoint_ns, channel, version)
);

CREATE TABLE checkpoint_writes (
    thread_id text NOT NULL,
    checkpoint_ns text NOT NULL DEFAULT '',
    checkpoint_id text NOT NULL,
    task_id text NOT NULL,
    idx integer NOT NULL,
    channel text NOT NULL,
    type text,
    blob bytea NOT NULL,
    task_path text NOT NULL DEFAULT '',
    PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id, task_id, idx)
);

-- Ciphertext does not compress, so PostgreSQL need not try.
ALTER TABLE checkpoint_blobs ALTER blob SET STORAGE EXTERNAL;
ALTER TABLE checkpoint_writes ALTER blob SET STORAGE EXTERNAL;

-- The checkpoint named, or else the latest, with its pending writes in LangGraph's order.
-- Volatile, so that in the statement that claims a thread it sees what the run before committed during the wait.
CREATE FUNCTION read_checkpoint(
    thread text, namespace text, wanted text,
    OUT checkpoint_id text, OUT parent_checkpoint_id text, OUT checkpoint bytea,
    OUT write_tasks text[], OUT write_channels text[], OUT write_values bytea[]
) LANGUAGE plpgsql VOLATILE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    SELECT c.checkpoint_id, c.parent_checkpoint_id, b.blob, w.tasks, w.channels, w.blobs
    INTO checkpoint_id, parent_checkpoint_id, checkpoint, write_tasks, write_channels, write_values
    FROM checkpoints c
    LEFT JOIN checkpoint_blobs b ON (b.thread_id, b.checkpoint_ns, b.channel, b.version, b.type)
        = (thread, namespace, 'sealed', c.checkpoint #>> '{channel_versions,sealed}', 'sealed'),
    LATERAL (
        SELECT array_agg(task_id) AS tasks, array_agg(channel) AS channels,
            array_agg(CASE type WHEN 'sealed' THEN blob ELSE '' END) AS blobs
        FROM (
            SELECT * FROM checkpoint_writes w
            WHERE (w.thread_id, w.checkpoint_ns, w.checkpoint_id) = (thread, namespace, c.checkpoint_id)
            ORDER BY task_path COLLATE "C", task_id COLLATE "C", idx
        ) AS ordered
    ) AS w
    WHERE (c.thread_id, c.checkpoint_ns) = (thread, namespace) AND c.checkpoint_id = coalesce(wanted, (
        SELECT max(newest.checkpoint_id) FROM checkpoints newest
        WHERE (newest.thread_id, newest.checkpoint_ns) = (thread, namespace)
    ));
END $$;
