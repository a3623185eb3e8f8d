CREATE TABLE memories (
    person_id uuid NOT NULL REFERENCES people,
    -- A keyed hash of the namespace and the key, which are sealed with the value.
    mark bytea NOT NULL,
    sealed bytea NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    updated_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (person_id, mark)
);
