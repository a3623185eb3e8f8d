"""The stop switch: one security officer stops everything, a connector or a user, and two restart."""

import time
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID

from prometheus_client import Gauge
from pydantic import BaseModel

from akcept_security.audit.trail import Audit
from akcept_security.errors import Conflict, Forbidden, Invalid, NotFound, TooLarge
from akcept_security.gate.contract import Refusal
from akcept_security.gate.policy.naming import person_named
from akcept_security.gate.policy.terms import Clock
from akcept_security.identity.actor import Actor
from akcept_security.identity.people import People
from akcept_security.identity.rights import OVERSEERS, require_role, require_session
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import Keys
from akcept_security.storage.connection import Connection
from akcept_security.storage.database import Database, Reader, Transaction

Scope = Literal["all", "connector", "user"]

MAX_REASON_LENGTH = 1000
VOTE_LASTS = timedelta(hours=24)
# For other queries to include, so that the check costs no round trip of its own.
SEALED_STATE = "(SELECT sealed FROM stop_switch) AS switch"
_SAVE = """INSERT INTO stop_switch (sealed) VALUES (%s)
ON CONFLICT (only_row) DO UPDATE SET sealed = excluded.sealed"""

STOPS = Gauge("akcept_stops", "Stops in force", ["scope"])


class Stop(BaseModel):
    scope: Scope
    # A connector's name or a person's id.
    target: str = ""
    cause: Literal["person", "console", "restore", "damaged"] = "person"
    reason: str = ""
    stopped_by: UUID | None = None
    stopped_at: datetime
    restart_votes: dict[UUID, datetime] = {}


class SwitchState(BaseModel):
    revision: int
    stops: list[Stop] = []

    def find(self, scope: Scope, target: str = "") -> Stop | None:
        return next((stop for stop in self.stops if (stop.scope, stop.target) == (scope, target)), None)

    def holds(self, person_id: UUID) -> bool:
        return self.find("user", str(person_id)) is not None

    def require_running(self, connector: str, requester_id: UUID) -> None:
        if self.find("all") or self.find("connector", connector) or self.holds(requester_id):
            raise Refusal(
                "stopped",
                "Операции остановлены службой безопасности. Чтение данных работает.",
                "Security has stopped operations. Reading still works.",
            )


async def prepare_keys_and_switch(keys: Keys, connection: Connection, schema_found: int) -> None:
    """The last step of a migration. Only a new database gets a running switch without two people."""
    await keys.prepare(connection, schema_found)
    if schema_found == 0:
        await connection.execute(_SAVE, (_seal(keys, SwitchState(revision=0)),))


def _seal(keys: Keys, state: SwitchState) -> bytes:
    return keys.derived("stop switch").seal(state.model_dump_json().encode(), "stop_switch")


class StopSwitch:
    def __init__(
        self,
        database: Database,
        keys: Keys,
        audit: Audit,
        people: People,
        connectors: Collection[str],
        clock: Clock,
    ) -> None:
        self._database = database
        self._keys = keys
        self._audit = audit
        self._people = people
        self._connectors = connectors
        self._now = clock
        # The newest revision that this process has seen. An older row was put back by hand.
        self.newest = 0

    def open(self, sealed: bytes | None, newest_before_reading: int) -> SwitchState:
        """A missing, forged or rolled-back row stops everything."""
        try:
            state = SwitchState.model_validate_json(
                self._keys.derived("stop switch").open(sealed or b"", "stop_switch")
            )
        except BrokenSeal:
            state = SwitchState(revision=-1)
        if state.revision < newest_before_reading:
            damaged = Stop(scope="all", cause="damaged", stopped_at=self._now())
            state.stops = [*(stop for stop in state.stops if stop.scope != "all"), damaged]
        self.newest = max(self.newest, state.revision)
        return state

    async def state(self, reader: Reader) -> SwitchState:
        newest = self.newest
        row = await reader.look_up("SELECT sealed FROM stop_switch WHERE only_row = %s", True)
        return self.open(row["sealed"] if row else None, newest)

    async def report(self) -> None:
        stops = (await self.state(self._database)).stops
        for scope in "all", "connector", "user":
            STOPS.labels(scope).set(sum(stop.scope == scope for stop in stops))

    async def stops(self, actor: Actor) -> list[Stop]:
        """Others than security, auditors and administrators see what holds them up, but not why."""
        stops = (await self.state(self._database)).stops
        if actor.person.roles.intersection(OVERSEERS):
            return stops
        return [
            Stop(scope=stop.scope, target=stop.target, cause=stop.cause, stopped_at=stop.stopped_at)
            for stop in stops
            if stop.scope != "user" or stop.target == str(actor.person.id)
        ]

    async def stop(self, actor: Actor, scope: Scope, target: str = "", reason: str = "") -> Stop:
        """An API token will do, so that monitoring can stop. Stopping again cancels votes to restart."""
        require_role(actor, "security")
        return await self._stop(actor.person.id, scope, target, reason)

    async def stop_from_console(self, scope: Scope, target: str = "", reason: str = "") -> Stop:
        """For whoever holds the keyring. There is no such way to restart."""
        return await self._stop(None, scope, target, reason)

    async def stop_after_restore(self, tx: Transaction) -> None:
        await self._add(tx, Stop(scope="all", cause="restore", stopped_at=self._now()))

    async def restart(self, actor: Actor, scope: Scope, target: str = "") -> Stop | None:
        """Vote to lift a stop. Returns it while it still waits for a second person."""
        require_role(actor, "security")
        require_session(actor)
        async with self._database.transaction() as tx:
            target = await self._target(tx, scope, target, must_exist=False)
            state, now = await self._locked(tx), self._now()
            stop = state.find(scope, target)
            if stop is None:
                raise NotFound("not_stopped", "Такой остановки нет.", "There is no such stop.")
            if scope == "user" and target == str(actor.person.id):
                raise Forbidden(
                    "own_stop", "Снять остановку с себя нельзя.", "You cannot lift a stop on yourself."
                )
            voters = await self._people.many(tx, list(stop.restart_votes))
            stop.restart_votes = {
                id: at
                for id, at in stop.restart_votes.items()
                if now - at < VOTE_LASTS
                and id in voters
                and "security" in voters[id].roles
                and not voters[id].disabled
            }
            if actor.person.id in stop.restart_votes:
                raise Conflict(
                    "already_voted",
                    "Ваш голос учтён. Нужен второй сотрудник безопасности.",
                    "Your vote is counted. A second security officer is needed.",
                )
            stop.restart_votes[actor.person.id] = now
            lifted = len(stop.restart_votes) >= 2
            if lifted:
                state.stops.remove(stop)
            self._save(
                tx, state, "switch.restarted" if lifted else "switch.restart_voted", actor.person.id, stop
            )
        return None if lifted else stop

    async def _stop(self, by: UUID | None, scope: Scope, target: str, reason: str) -> Stop:
        if len(reason) > MAX_REASON_LENGTH:
            raise TooLarge(
                "reason_too_long",
                f"Причина длиннее {MAX_REASON_LENGTH} знаков.",
                f"The reason is longer than {MAX_REASON_LENGTH} characters.",
            )
        async with self._database.transaction() as tx:
            stop = Stop(
                scope=scope,
                target=await self._target(tx, scope, target, must_exist=True),
                cause="person" if by else "console",
                reason=reason.strip(),
                stopped_by=by,
                stopped_at=self._now(),
            )
            await self._add(tx, stop)
        return stop

    async def _add(self, tx: Transaction, stop: Stop) -> None:
        state = await self._locked(tx)
        earlier = state.find(stop.scope, stop.target)
        state.stops = [*(other for other in state.stops if other is not earlier), stop]
        self._save(tx, state, "switch.stopped", stop.stopped_by, stop)

    async def _locked(self, tx: Transaction) -> SwitchState:
        # Not a row lock: the row may be missing.
        await tx.execute("SELECT pg_advisory_xact_lock(hashtext('akcept stop switch'))")
        return await self.state(tx)

    def _save(self, tx: Transaction, state: SwitchState, action: str, by: UUID | None, stop: Stop) -> None:
        # The time puts it above what any replica saw before the row was lost or rolled back.
        state.revision = max(self.newest + 1, time.time_ns() // 1000)
        tx.write(_SAVE, (_seal(self._keys, state),))
        facts: dict[str, object] = {
            "scope": stop.scope,
            "cause": stop.cause,
            "voters": list(stop.restart_votes),
        }
        if stop.scope == "connector":
            facts["connector"] = stop.target
        self._audit.record(
            tx,
            action,
            actor=by,
            subject=UUID(stop.target) if stop.scope == "user" else None,
            facts=facts,
            details=(self._keys.derived("audit"), {"reason": stop.reason}) if stop.reason else None,
        )
        tx.after_commit(lambda: setattr(self, "newest", max(self.newest, state.revision)))

    async def _target(self, reader: Reader, scope: Scope, target: str, *, must_exist: bool) -> str:
        """A misspelled name must not look like a stop that works."""
        if (scope == "all") == bool(target):
            raise Invalid(
                "invalid_target",
                "Систему или пользователя указывают, только когда останавливают не всё.",
                "A connector or a user needs a target, and `all` takes none.",
            )
        if scope == "connector" and must_exist and target not in self._connectors:
            raise NotFound("unknown_connector", "Такой системы нет.", "There is no such connector.")
        return str((await person_named(self._people, reader, target)).id) if scope == "user" else target
