"""Holds one transaction at a chosen transition, so that a fault can strike exactly there.

It is all in the database; the product has no hook. Before the commit a trigger sleeps. After it, the
transaction waits for a standby that does not exist: it is durable, and its client has not been told.
"""

from typing import NamedTuple
from uuid import UUID

POSTGRES_PARAMETERS = {"synchronous_standby_names": "nobody", "synchronous_commit": "local"}

_INSTALL = """
CREATE TABLE trap (step text, side text);
-- A sequence is not rolled back, so one arming catches one transaction whatever becomes of it.
CREATE SEQUENCE trap_catches;
CREATE FUNCTION spring_trap() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    armed text;
BEGIN
    IF TG_TABLE_NAME = 'runs' THEN
        SELECT side INTO armed FROM trap
        WHERE step = NEW.kind || ' > ' || NEW.state AND NEW.state IS DISTINCT FROM OLD.state;
    ELSE
        SELECT side INTO armed FROM trap WHERE step = coalesce(OLD.state, 'new') || ' > ' || NEW.state;
    END IF;
    IF armed IS NULL THEN
        RETURN NULL;
    ELSIF nextval('trap_catches') > 1 THEN
        RETURN NULL;
    ELSIF armed = 'after' THEN
        SET LOCAL synchronous_commit = on;
    ELSE
        BEGIN
            PERFORM pg_sleep(60);
        EXCEPTION WHEN query_canceled THEN
        END;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER trap AFTER INSERT OR UPDATE ON operations FOR EACH ROW EXECUTE FUNCTION spring_trap();
CREATE TRIGGER trap AFTER INSERT OR UPDATE ON runs FOR EACH ROW EXECUTE FUNCTION spring_trap();
"""
_CAUGHT = """SELECT pid AS backend, id AS process
    FROM pg_stat_activity JOIN processes ON client_name = application_name
    WHERE wait_event IN ('PgSleep', 'SyncRep')"""


class Catch(NamedTuple):
    backend: int
    process: UUID


class Traps:
    """Give it a connection of its own, past any pooler: trapped transactions may fill the pool."""

    def __init__(self, database):
        self._database = database

    async def install(self):
        async with self._database.pool.connection() as connection:
            await connection.execute(_INSTALL, prepare=False)

    async def arm(self, step, side):
        await self._database.execute("DELETE FROM trap")
        await self._database.execute("SELECT setval('trap_catches', 1, false)")
        await self._database.execute("INSERT INTO trap VALUES (%s, %s)", (step, side))

    async def caught(self) -> Catch | None:
        if row := await self._database.first(_CAUGHT):
            await self._database.execute("DELETE FROM trap")
            return Catch(**row)
        return None

    async def let_go(self, catch):
        await self._database.execute("SELECT pg_cancel_backend(%s)", (catch.backend,))

    async def cut(self, catch):
        """Before the commit this undoes the transaction. After it, only the reply is lost."""
        await self._database.execute("SELECT pg_terminate_backend(%s, 5000)", (catch.backend,))
