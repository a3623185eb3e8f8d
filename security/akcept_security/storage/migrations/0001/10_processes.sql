CREATE TABLE processes (
    id uuid PRIMARY KEY,
    seen_at timestamptz NOT NULL,
    patience interval NOT NULL,
    -- The application_name of its pooled connections.
    client_name text
);

-- Nobody can report while PostgreSQL is down, so after its restart everyone gets a full period.
CREATE FUNCTION process_is_alive(process uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (
        SELECT FROM processes
        WHERE id = process AND greatest(seen_at, pg_postmaster_start_time()) + patience > now()
    )
$$;
