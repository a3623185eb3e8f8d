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
