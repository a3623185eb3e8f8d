"""Firing each tick once, whichever replica sees it and whenever that one dies.

A tick is taken under the row's lock, in the transaction that enqueues its job. The job may run again, so the
thread and the message that it makes are named after the tick, and a repeat finds them.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import takewhile
from uuid import UUID

import structlog
from prometheus_client import Counter

from akcept_graphs.runs.chat import SCHEDULED, Accepted, Chat
from akcept_graphs.schedules.records import Firing, Records, Schedule
from akcept_graphs.schedules.settings import ScheduleSettings
from akcept_security.audit.trail import Audit
from akcept_security.background import Background
from akcept_security.errors import Conflict, Forbidden, Problem, Text, Throttled, Unavailable
from akcept_security.gate.policy.terms import Clock
from akcept_security.identity.actor import Actor
from akcept_security.identity.identity import Identity
from akcept_security.storage.database import Transaction
from akcept_security.storage.jobs import Jobs

log = structlog.get_logger()

FIRINGS = Counter("akcept_schedule_firings", "Ticks of schedules, by what came of them", ["outcome"])

_JOB = "fire_schedule"
_LOOK_SECONDS = 2
_AT_ONCE = 100
_MISSED = Text("В это время Акцепт не работал или был перегружен.", "Akcept was down or overloaded then.")


def audit_schedule(
    audit: Audit, tx: Transaction, action: str, schedule: Schedule, actor: UUID | None = None, **facts: object
) -> None:
    facts = {"schedule": schedule.id, **facts}
    audit.record(tx, f"schedule.{action}", actor=actor, subject=schedule.owner_id, facts=facts)


class Firings:
    def __init__(
        self,
        records: Records,
        settings: ScheduleSettings,
        chat: Chat,
        identity: Identity,
        audit: Audit,
        jobs: Jobs,
        clock: Clock,
    ) -> None:
        self._records = records
        self._catch_up = settings.catch_up
        self._chat = chat
        self._database = chat.database
        self._identity = identity
        self._audit = audit
        self._jobs = jobs
        self._now = clock
        jobs.register(_JOB, self._job)

    def start(self, background: Background) -> None:
        background.every(_LOOK_SECONDS, "take due ticks", self.take_due)

    async def take_due(self) -> None:
        rows = await self._database.all(
            "SELECT id FROM schedules WHERE next_at <= %s ORDER BY next_at LIMIT %s", (self._now(), _AT_ONCE)
        )
        for row in rows:
            try:
                await self._take(row["id"])
            except Exception:
                # One schedule must not hold up the others.
                log.exception("tick_not_taken", schedule=str(row["id"]))

    async def _take(self, id: UUID) -> None:
        async with self._database.transaction() as tx:
            found, now = await self._records.get(tx, id, lock=True), self._now()
            if found is None:
                tx.write("UPDATE schedules SET next_at = NULL WHERE id = %s", (id,))
                return
            schedule, key = found
            if schedule.next_at and schedule.next_at <= now:
                # Of several that have passed only the latest counts. The job finds whether it is too old.
                recent = schedule.plan.ticks(
                    max(schedule.next_at, now - self._catch_up - timedelta(seconds=1))
                )
                due = max([schedule.next_at, *takewhile(lambda tick: tick <= now, recent)])
                schedule = replace(schedule, due=due, next_at=next(schedule.plan.ticks(now), None))
                self._jobs.enqueue(tx, _JOB, schedule=id)
            self._records.save(tx, schedule, key)

    async def _job(self, schedule: str) -> None:
        await self.fire(UUID(schedule))

    async def fire(self, id: UUID) -> None:
        """Safe to repeat. Raises while this process can take no run, and is tried again."""
        found = await self._records.get(self._database, id)
        if found is None or (tick := found[0].due) is None:
            return
        firing = await self._attempt(found[0], tick)
        async with self._database.transaction() as tx:
            found = await self._records.get(tx, id, lock=True)
            if found is None or (found[0].last and found[0].last.at >= tick):
                return
            schedule, key = found
            schedule = replace(
                schedule,
                due=None if schedule.due == tick else schedule.due,
                last=firing,
                last_run_id=firing.run_id or schedule.last_run_id,
            )
            self._records.save(tx, schedule.paused() if firing.outcome == "refused" else schedule, key)
            facts = {"tick": tick, "outcome": firing.outcome, "code": firing.code, "thread": firing.thread_id}
            audit_schedule(self._audit, tx, "fired", schedule, None, **facts)
            tx.after_commit(FIRINGS.labels(firing.outcome).inc)

    async def _attempt(self, schedule: Schedule, tick: datetime) -> Firing:
        if self._now() - tick > self._catch_up:
            return Firing(at=tick, outcome="missed", code="missed", reason=_MISSED)
        try:
            accepted = await self._start_run(schedule, tick)
        except Unavailable:
            raise
        except Problem as problem:
            passing = isinstance(problem, Throttled | Conflict)
            return Firing(
                at=tick, outcome="skipped" if passing else "refused", code=problem.code, reason=problem.text
            )
        return Firing(at=tick, outcome="started", thread_id=accepted.thread.id, run_id=accepted.run_id)

    async def _start_run(self, schedule: Schedule, tick: datetime) -> Accepted:
        chat, plan = self._chat, schedule.plan
        owner = await self._identity.people.get(self._database, schedule.owner_id)
        if owner is None or owner.disabled:
            raise Forbidden("owner_disabled", "Учётная запись отключена.", "The account is disabled.")
        if schedule.token_id and not await self._identity.credentials.works(schedule.token_id):
            raise Forbidden(
                "token_ended",
                "Токен, которым сохранено расписание, отозван или истёк. Проверьте расписание и возобновите.",
                "The token that saved this schedule is revoked or expired. Check the schedule and resume it.",
            )
        # The person as they are now, and with no session: the run can propose, and cannot sign.
        actor = Actor(owner, schedule.level)
        chat.assistants.usable(actor, plan.assistant)
        if schedule.last_run_id and await self._database.execute(
            "SELECT FROM runs WHERE id = %s AND state IN ('queued', 'running')", (schedule.last_run_id,)
        ):
            raise Conflict("still_running", "Прошлый запуск ещё не завершён.", "The last run has not ended.")
        name = chat.keys.authenticator("schedule tick").of(schedule.id, tick.timestamp())
        thread_id = plan.thread_id or UUID(bytes=name[:16], version=4)
        if plan.thread_id is None:
            with suppress(Conflict):
                await chat.threads.create(actor, plan.assistant, id=thread_id)
        try:
            return await chat.send(actor, thread_id, plan.text, request_key=name.hex(), channel=SCHEDULED)
        except Throttled:
            if plan.thread_id is None:
                with suppress(Conflict):
                    await chat.delete_thread(actor, thread_id)
            raise
