-- `profile` is sealed with the person's data key and bound to every other column but `number`, so a row
-- that was written or edited in SQL does not open. An erased person keeps only the id.
CREATE TABLE people (
    id uuid PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    -- Keyed hashes: of what the person signs in with (a local name, or issuer and subject), and of the name.
    login bytea UNIQUE,
    name_mark bytea,
    roles text[] NOT NULL,
    disabled boolean NOT NULL,
    profile bytea
);
CREATE INDEX ON people (name_mark);
CREATE INDEX ON people USING gin (roles);

-- Sessions and API tokens. `mac` covers every other column.
CREATE TABLE credentials (
    id uuid PRIMARY KEY,
    secret_hash bytea NOT NULL UNIQUE,
    person_id uuid NOT NULL REFERENCES people,
    kind text NOT NULL CHECK (kind IN ('session', 'token')),
    level text NOT NULL CHECK (level IN ('read', 'operate', 'transfer')),
    label bytea NOT NULL,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL,
    seen_at timestamptz NOT NULL,
    mac bytea NOT NULL
);
CREATE INDEX ON credentials (person_id);

-- By login and not by person, so that a name which does not exist locks like one that does.
CREATE TABLE sign_in_failures (
    login bytea PRIMARY KEY,
    failures integer NOT NULL,
    until timestamptz NOT NULL
);

CREATE TABLE second_factors (
    person_id uuid PRIMARY KEY REFERENCES people,
    state bytea NOT NULL
);

-- Apart from second_factors: it is written while the signing transaction holds that row.
CREATE TABLE second_factor_failures (
    person_id uuid PRIMARY KEY,
    failures integer NOT NULL
);

-- Changes to accounts that wait for a second person.
CREATE TABLE account_changes (
    id uuid PRIMARY KEY,
    author_id uuid NOT NULL REFERENCES people,
    person_id uuid NOT NULL,
    expires_at timestamptz NOT NULL,
    change bytea NOT NULL
);

-- `reply` is null while the first request is being served by `process_id`.
CREATE TABLE idempotent_replies (
    key_mark bytea PRIMARY KEY,
    person_id uuid NOT NULL REFERENCES people,
    process_id uuid,
    expires_at timestamptz NOT NULL,
    reply bytea
);
CREATE INDEX ON idempotent_replies (expires_at);
