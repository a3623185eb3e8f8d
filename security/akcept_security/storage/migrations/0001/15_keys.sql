-- A data key has the id of what it seals: a thread, an operation, a document.
-- Deleting the row makes all of that unreadable.
CREATE TABLE data_keys (
    id uuid PRIMARY KEY,
    purpose text NOT NULL,
    owner_id uuid,
    keyring_key text NOT NULL,
    wrapped bytea NOT NULL
);
CREATE INDEX ON data_keys (owner_id);
CREATE INDEX ON data_keys (keyring_key);

-- The names of the keyring keys that have ever been primary. The keys themselves stay outside.
CREATE TABLE keyring_keys (
    name text PRIMARY KEY,
    activated_at timestamptz NOT NULL DEFAULT now(),
    retired_at timestamptz
);

-- What each replica's copy of the keyring holds. A key becomes primary only when all live ones have it.
CREATE TABLE keyring_holders (
    process uuid PRIMARY KEY,
    host text NOT NULL,
    keys text[] NOT NULL,
    wraps_with text NOT NULL,
    problem text
);
