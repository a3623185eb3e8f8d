-- Apart from `runs`, so that each has its own retention period.
CREATE TABLE traces (
    run_id uuid PRIMARY KEY,
    thread_id uuid NOT NULL REFERENCES threads ON DELETE CASCADE,
    started_at timestamptz NOT NULL,
    -- Compressed, then sealed with the thread's key.
    sealed bytea NOT NULL
);
CREATE INDEX ON traces (thread_id, started_at);
CREATE INDEX ON traces (started_at);
