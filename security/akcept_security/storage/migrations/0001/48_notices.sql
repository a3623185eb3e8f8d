-- The outbox. A row names no address and holds no text: both are worked out when it is sent.
-- It stays for a while after that, so that the same occasion is not announced twice.
CREATE TABLE notices (
    operation_id uuid NOT NULL REFERENCES operations ON DELETE CASCADE,
    kind text NOT NULL,
    occasion text NOT NULL,
    channel text NOT NULL,
    id uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(),
    due_at timestamptz NOT NULL,
    -- NULL once it is delivered, out of date or abandoned.
    try_at timestamptz,
    attempts integer NOT NULL DEFAULT 0,
    sender uuid,
    -- People whom a retry must not write to again.
    settled uuid[] NOT NULL DEFAULT '{}',
    PRIMARY KEY (operation_id, kind, occasion, channel)
);
CREATE INDEX ON notices (channel, try_at) WHERE try_at IS NOT NULL;
