-- A client that keeps its own history is led back to its thread by the key of its last request.
CREATE INDEX runs_by_request ON runs (request_key, created_at) WHERE request_key IS NOT NULL;

-- A client may choose a thread's id. It must not get a deleted one's, with the news of its operations.
-- Only a hash is kept, as an erasure leaves not even the id.
CREATE TABLE retired_ids (hash bytea PRIMARY KEY);

CREATE FUNCTION retire_ids() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO retired_ids SELECT sha256(uuid_send(id)) FROM gone ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE TRIGGER retire_ids AFTER DELETE ON data_keys REFERENCING OLD TABLE AS gone
FOR EACH STATEMENT EXECUTE FUNCTION retire_ids();

CREATE FUNCTION require_unretired(wanted uuid) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM retired_ids WHERE hash = sha256(uuid_send(wanted))) THEN
        RAISE unique_violation;
    END IF;
END $$;
