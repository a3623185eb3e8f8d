-- A dump holds no rows of a materialized view, so a restore draws a new number here. Replication and
-- pg_upgrade keep it.
CREATE MATERIALIZED VIEW this_copy AS SELECT gen_random_uuid() AS id;
CREATE TABLE accepted_copy AS TABLE this_copy;
