-- Any row holds, even one that fails its check: the safe side of a doubt is to keep the data.
CREATE TABLE legal_holds (
    person_id uuid PRIMARY KEY REFERENCES people,
    sealed bytea NOT NULL
);

-- `sealed` is bound to the other columns, so a row that was written in SQL erases nobody.
-- Its key belongs to no person: the act has to name the person after they are gone.
CREATE TABLE erasures (
    person_id uuid PRIMARY KEY REFERENCES people,
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    key_id uuid NOT NULL,
    state text NOT NULL CHECK (state IN ('requested', 'erasing', 'done')),
    finished_at timestamptz,
    sealed bytea NOT NULL
);

-- Pruning follows the runs in their order, so it never looks at a thread that has not changed.
CREATE TABLE checkpoint_pruning (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    run_created_at timestamptz NOT NULL,
    run_id uuid NOT NULL
);
INSERT INTO checkpoint_pruning VALUES (true, 'epoch', '00000000-0000-0000-0000-000000000000');

CREATE INDEX runs_by_age ON runs (created_at, id);
CREATE INDEX events_by_age ON events (created_at) WHERE kind <> 'message';
