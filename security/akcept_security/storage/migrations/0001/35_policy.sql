-- The text of every policy that has been in force, to compare an operation's policy with today's.
CREATE TABLE policy_versions (
    version text PRIMARY KEY,
    activated_at timestamptz,
    sealed bytea NOT NULL
);

-- A scope is a keyed hash of a requester, a group or a connector. It is also the key of an advisory lock.
CREATE TABLE reservations (
    operation_id uuid NOT NULL,
    scope bigint NOT NULL,
    -- Infinity while the operation is open or unknown, then the time of its success.
    counts_from timestamptz NOT NULL DEFAULT 'infinity',
    sealed bytea NOT NULL,
    PRIMARY KEY (operation_id, scope)
);
CREATE INDEX ON reservations (scope, counts_from);

CREATE TABLE limit_tallies (
    scope bigint NOT NULL,
    span interval NOT NULL,
    since timestamptz NOT NULL,
    sealed bytea NOT NULL,
    PRIMARY KEY (scope, span)
) WITH (fillfactor = 50);

CREATE TABLE known_payees (hash bytea PRIMARY KEY);

-- Those since the thread's last approval, or since its owner last wrote.
CREATE TABLE thread_rejections (
    thread_id uuid NOT NULL,
    operation_id uuid NOT NULL,
    at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (thread_id, operation_id)
);

-- One row holds every stop, so that removing a stop takes the key. Without a valid row all is stopped.
CREATE TABLE stop_switch (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    sealed bytea NOT NULL
);

CREATE TABLE delegations (
    id uuid PRIMARY KEY,
    delegator_id uuid NOT NULL,
    delegate_id uuid NOT NULL CHECK (delegate_id <> delegator_id),
    roles text[] NOT NULL,
    starts_at timestamptz NOT NULL,
    ends_at timestamptz NOT NULL CHECK (ends_at > starts_at),
    mac bytea NOT NULL
);
CREATE INDEX ON delegations (delegate_id);
CREATE INDEX ON delegations (delegator_id);
