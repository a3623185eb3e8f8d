CREATE TABLE feedback (
    thread_id uuid NOT NULL REFERENCES threads ON DELETE CASCADE,
    message_id uuid NOT NULL,
    helpful boolean NOT NULL,
    -- Sealed with the thread's key.
    comment bytea,
    given_at timestamptz NOT NULL,
    -- The owner lets this answer become an eval case.
    shared boolean NOT NULL DEFAULT false,
    PRIMARY KEY (thread_id, message_id)
);
CREATE INDEX ON feedback (given_at);
