"""Tells a thread of each change to its operations, in the transaction that makes the change."""

from dataclasses import dataclass
from uuid import UUID

import structlog

from akcept_graphs.runs.news import damage_message, has_outcome, operation_event, operation_message
from akcept_graphs.runs.run import RunInput
from akcept_graphs.runs.runner import Runner
from akcept_graphs.threads.events import Event, EventLog
from akcept_graphs.threads.feed import Feed
from akcept_security.gate.operation import REQUESTER, Operation, State
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import DataKey, KeyDestroyed, Keys
from akcept_security.storage.database import Transaction

log = structlog.get_logger()


@dataclass(frozen=True)
class Deliveries:
    keys: Keys
    log: EventLog
    feed: Feed
    runner: Runner

    async def observe(self, tx: Transaction, operation: Operation) -> None:
        thread_id = operation.thread_id
        # A new operation is announced by the run that proposed it, after the assistant's own words.
        if thread_id is None or operation.version == 1:
            return
        if has_outcome(operation) or (operation.revision.returned and REQUESTER in operation.awaiting):
            if key := await self._key(tx, thread_id):
                self._append(tx, thread_id, operation)
                news = (operation.revision.number, operation.outcome.ru)
                self._queue(tx, key, operation.id, news, operation_message(operation))
                self._wake(tx, thread_id, operation)
        else:
            self._append(tx, thread_id, operation)
        # The outcome usually follows at once, and is read with it. If not, the listeners' poll finds it.
        if operation.state is not State.EXECUTING:
            tx.after_commit(lambda: self.feed.stored(thread_id))

    async def observe_damage(self, tx: Transaction, id: UUID, number: int, thread_id: UUID) -> None:
        if key := await self._key(tx, thread_id):
            self._queue(tx, key, id, ("damaged",), damage_message(id, number))
            self._wake(tx, thread_id, None)
            tx.after_commit(lambda: self.feed.stored(thread_id))

    def _append(self, tx: Transaction, thread_id: UUID, operation: Operation) -> None:
        events = self.log.sealed(thread_id, None, [operation_event(operation)])
        tx.write("SELECT append_events(%s, NULL, %s, %s, %s)", (thread_id, *events))

    async def _key(self, tx: Transaction, thread_id: UUID) -> DataKey | None:
        try:
            return await self.keys.load(tx.aside, thread_id)
        except BrokenSeal as error:
            # A deleted or damaged thread must not hold up the operation.
            if not isinstance(error, KeyDestroyed):
                log.error("thread_key_broken", thread_id=str(thread_id))
            return None

    def _queue(self, tx: Transaction, key: DataKey, id: UUID, news: tuple[object, ...], told: Event) -> None:
        thread_id = key.id
        run_id = UUID(bytes=self.keys.authenticator("delivery").of(id, *news)[:16], version=4)
        events = [told, Event("run", {"id": str(run_id), "kind": "delivery"})]
        tx.write(
            "SELECT queue_delivery(%s, %s, %s, %s, %s, %s)",
            (
                *(thread_id, run_id, RunInput(operation_id=id).sealed(key, run_id)),
                *self.log.sealed(thread_id, key, events),
            ),
        )

    def _wake(self, tx: Transaction, thread_id: UUID, operation: Operation | None) -> None:
        if self.runner.is_working:
            tx.after_commit(lambda: self.runner.wake(thread_id, operation))
        else:
            self.runner.ask_others_to_wake(tx, thread_id)
