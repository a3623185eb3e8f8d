-- `sealed` is the truth, under the schedule's own data key. Changing `next_at` in SQL fires nothing.
CREATE TABLE schedules (
    id uuid PRIMARY KEY,
    owner_id uuid NOT NULL REFERENCES people,
    next_at timestamptz,
    changed_at timestamptz NOT NULL DEFAULT now(),
    sealed bytea NOT NULL
);
CREATE INDEX ON schedules (owner_id);
CREATE INDEX ON schedules (next_at) WHERE next_at IS NOT NULL;
