"""What a person does with their schedules. Nobody else sees them, whatever their role."""

from dataclasses import replace
from datetime import datetime
from typing import Any
from uuid import UUID, uuid4

from akcept_graphs.runs.chat import Chat
from akcept_graphs.schedules.cron import checked_cron, checked_zone
from akcept_graphs.schedules.firing import Firings, audit_schedule
from akcept_graphs.schedules.records import Keyed, Plan, Records, Schedule
from akcept_graphs.schedules.settings import ScheduleSettings
from akcept_graphs.threads.directory import checked_labels, checked_text
from akcept_security.audit.trail import Audit
from akcept_security.errors import Conflict, Forbidden, Invalid, NotFound
from akcept_security.gate.policy.terms import Clock
from akcept_security.identity.actor import Actor, Person
from akcept_security.identity.identity import Identity
from akcept_security.privacy.holds import require_no_hold
from akcept_security.storage.database import Reader, Transaction
from akcept_security.storage.jobs import Jobs


class Schedules:
    def __init__(
        self,
        settings: ScheduleSettings,
        chat: Chat,
        identity: Identity,
        audit: Audit,
        jobs: Jobs,
        clock: Clock,
    ) -> None:
        self._settings = settings
        self._chat = chat
        self._database = chat.database
        self._people = identity.people
        self._audit = audit
        self._now = clock
        self.records = Records(chat.keys)
        self.firings = Firings(self.records, settings, chat, identity, audit, jobs, clock)
        identity.people.on_disabled.append(self._pause_all)

    async def find(self, actor: Actor) -> list[Schedule]:
        """The oldest first."""
        return [schedule for schedule, _ in await self.records.of(self._database, actor.person.id)]

    async def get(self, actor: Actor, id: UUID) -> Schedule:
        return (await self._own(self._database, actor, id))[0]

    async def create(self, actor: Actor, plan: Plan) -> Schedule:
        plan, now = await self._checked(actor, plan), self._now()
        schedule = Schedule(
            id=uuid4(),
            owner_id=actor.person.id,
            plan=plan,
            level=actor.level,
            token_id=actor.token_id,
            created_at=now,
            updated_at=now,
            next_at=_first_tick(plan, now),
        )
        async with self._database.transaction() as tx:
            await self._people.lock_enabled(tx, actor.person.id)
            most = self._settings.per_person
            if await tx.execute("SELECT FROM schedules WHERE owner_id = %s", (actor.person.id,)) >= most:
                raise Conflict(
                    "too_many_schedules",
                    f"Расписаний у одного человека может быть не больше {most}.",
                    f"A person can have at most {most} schedules.",
                )
            self._record(tx, "created", (schedule, self.records.insert(tx, schedule)))
        return schedule

    async def change(self, actor: Actor, id: UUID, **fields: Any) -> Schedule:
        """Takes fields of `Plan`. Ticks that passed during a pause are not made up for."""
        seen = await self.get(actor, id)
        plan = replace(seen.plan, **fields)
        # One must be able to pause what could no longer be made.
        if plan != replace(seen.plan, enabled=False):
            plan = await self._checked(actor, plan)
        async with self._database.transaction() as tx:
            await self._people.lock_enabled(tx, actor.person.id)
            before, key = await self._to_change(tx, actor, id)
            if before.plan != seen.plan:
                raise Conflict(
                    "schedule_changed",
                    "Расписание только что изменилось. Проверьте его и повторите.",
                    "The schedule has just changed. Check it and try again.",
                )
            if plan.text != before.plan.text:
                await require_no_hold(tx, actor.person.id)
            after = replace(before, plan=plan, token_id=actor.token_id, updated_at=self._now())
            if _timing(plan) != _timing(before.plan):
                after = replace(after, next_at=_first_tick(plan, after.updated_at), due=None)
            self.records.save(tx, after, key)
            self._record(tx, "changed", (after, key))
        return after

    async def delete(self, actor: Actor, id: UUID) -> None:
        """Its threads and operations stay."""
        async with self._database.transaction() as tx:
            await require_no_hold(tx, actor.person.id)
            schedule, _ = await self._to_change(tx, actor, id)
            await self.records.destroy(tx, "id = %s", id)
            audit_schedule(self._audit, tx, "deleted", schedule, actor=actor.person.id)

    async def _checked(self, actor: Actor, plan: Plan) -> Plan:
        assistant = plan.assistant
        if plan.thread_id:
            assistant = (await self._chat.threads.get(actor, plan.thread_id)).assistant
        self._chat.assistants.usable(actor, assistant)
        if plan.ends_at and plan.ends_at.tzinfo is None:
            raise Invalid(
                "invalid_date", "Укажите окончание с часовым поясом.", "Give the end with its time zone."
            )
        return replace(
            plan,
            text=checked_text(plan.text, self._chat.limits.message_characters),
            cron=checked_cron(plan.cron, self._settings.min_interval),
            time_zone=checked_zone(plan.time_zone or self._chat.limits.time_zone.key),
            assistant=assistant,
            metadata=checked_labels(plan.metadata),
        )

    async def _own(self, reader: Reader, actor: Actor, id: UUID, *, lock: bool = False) -> Keyed:
        found = await self.records.get(reader, id, lock=lock)
        if found is None or found[0].owner_id != actor.person.id:
            raise NotFound("schedule_not_found", "Такого расписания нет.", "There is no such schedule.")
        return found

    async def _to_change(self, tx: Transaction, actor: Actor, id: UUID) -> Keyed:
        schedule, key = await self._own(tx, actor, id, lock=True)
        # Or a token that may only read could put its words into a schedule that may propose.
        if not actor.level.covers(schedule.level):
            raise Forbidden(
                "token_level",
                f"Чтобы изменить это расписание, нужен токен уровня {schedule.level}.",
                f"Changing this schedule needs a token of level {schedule.level}.",
            )
        return schedule, key

    async def _pause_all(self, tx: Transaction, person: Person) -> None:
        """They stay paused if the account is enabled again: only their owner resumes them."""
        for schedule, key in await self.records.of(tx, person.id, lock=True):
            if schedule.plan.enabled:
                self.records.save(tx, schedule.paused(), key)
                audit_schedule(self._audit, tx, "paused", schedule, code="owner_disabled")
                await tx.flush()

    def _record(self, tx: Transaction, action: str, keyed: Keyed) -> None:
        schedule, key = keyed
        plan = schedule.plan
        self._audit.record(
            tx,
            f"schedule.{action}",
            actor=schedule.owner_id,
            subject=schedule.owner_id,
            facts={"schedule": schedule.id, "level": schedule.level, "enabled": plan.enabled},
            details=(key, {"cron": plan.cron, "time_zone": plan.time_zone}),
        )


def _timing(plan: Plan) -> tuple[object, ...]:
    return plan.cron, plan.time_zone, plan.enabled, plan.ends_at


def _first_tick(plan: Plan, now: datetime) -> datetime | None:
    tick = next(plan.ticks(now), None)
    if plan.enabled and tick is None:
        raise Invalid(
            "schedule_never_fires",
            "По такому расписанию не будет ни одного запуска. Проверьте дни и дату окончания.",
            "This schedule would never fire. Check its days and its end.",
        )
    return tick
