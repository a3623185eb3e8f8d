"""Notices are written with the change that causes them, and sent afterwards, at least once.

They do not use the job queue: a mail server that hangs must not take the executor's workers.
"""

import time
from datetime import timedelta
from functools import partial

import structlog
from prometheus_client import Counter, Gauge

from akcept_security.background import Background
from akcept_security.errors import Conflict, NotFound, SetupError
from akcept_security.gate.gate import Gate
from akcept_security.gate.operation import Operation
from akcept_security.notices.channels import channels_of
from akcept_security.notices.notice import Delivery, Kind, Notice
from akcept_security.notices.occasions import Audience, occasions_of
from akcept_security.notices.settings import NoticeSettings
from akcept_security.storage.database import Row, Transaction
from akcept_security.storage.process import Process

log = structlog.get_logger()

ATTEMPTS = Counter("akcept_notices_total", "Attempts to send a notice, by result", ["channel", "result"])
UNREACHABLE = Counter("akcept_notice_unreachable_total", "People with no usable address", ["channel"])
LAG = Gauge("akcept_notice_lag_seconds", "How long the oldest unsent notice has been due", ["channel"])

_LONGEST_PAUSE = timedelta(minutes=10)
_ADD = """INSERT INTO notices (operation_id, kind, occasion, channel, due_at, try_at)
    SELECT %s::uuid, kind, name, channel, coalesce(due_at, now()), coalesce(due_at, now())
    FROM unnest(%s::text[], %s::text[], %s::timestamptz[]) AS occasion (kind, name, due_at),
        unnest(%s::text[]) AS channel
    ON CONFLICT DO NOTHING"""
# A process sends one notice of a channel at a time, so a row that still has its own name was dropped.
_CLAIM = """UPDATE notices SET sender = %s, attempts = attempts + 1 WHERE id = (
        SELECT id FROM notices WHERE channel = %s AND try_at <= now()
            AND (sender IS NULL OR sender = %s OR NOT process_is_alive(sender))
        ORDER BY try_at LIMIT 1 FOR UPDATE SKIP LOCKED
    ) RETURNING id, operation_id, kind, occasion, attempts, settled, now() - due_at AS late"""
_SETTLE = """UPDATE notices SET sender = NULL, try_at = now() + %s::interval, settled = settled || %s::uuid[]
    WHERE id = %s AND sender = %s"""
_LAG = """SELECT coalesce(date_part('epoch', now() - min(due_at)), 0) AS seconds
    FROM notices WHERE channel = %s AND try_at <= now() + %s AND due_at <= now()"""


class Outbox:
    def __init__(
        self,
        settings: NoticeSettings,
        public_url: str | None,
        gate: Gate,
        process: Process,
        audience: Audience,
    ) -> None:
        self.channels = channels_of(settings, public_url)
        self._settings = settings
        self._public_url = public_url
        self._database = gate.ledger.database
        self._audit = gate.ledger.audit
        self._process = process
        self._audience = audience
        self._gate = gate
        self._quiet_until = dict.fromkeys(self.channels, 0.0)
        if self.channels:
            gate.observers.append(self._observe)

    async def _observe(self, tx: Transaction, operation: Operation) -> None:
        if occasions := occasions_of(operation, self._settings.tell_requester_after):
            kinds, names, times = map(list, zip(*occasions, strict=True))
            tx.write(_ADD, (operation.id, list(map(str, kinds)), names, times, list(self.channels)))

    def start(self, background: Background) -> None:
        for name, channel in self.channels.items():
            channel.check()
            seconds = self._settings.every.total_seconds()
            background.every(seconds, f"notices by {name}", partial(self.send_due, name))
        if self.channels:
            background.every(86400, "forget old notices", self._forget_old)

    async def send_due(self, channel: str) -> None:
        """One failure ends the round, so a server that is down is asked only once in each."""
        me = self._process.id
        while time.monotonic() >= self._quiet_until[channel]:
            row = await self._database.first(_CLAIM, (me, channel, me))
            if row is None or not await self._attempt(channel, row):
                break
        LAG.labels(channel).set((await self._database.one(_LAG, (channel, _LONGEST_PAUSE)))["seconds"])

    async def _attempt(self, channel: str, row: Row) -> bool:
        try:
            delivery = await self._deliver(channel, row)
        except SetupError as error:
            delivery = Delivery(failure=str(error))
        except Exception as error:
            # Whatever is wrong with one notice, it must back off and let the others by.
            log.exception("notice_crashed", notice=row["id"])
            delivery = Delivery(failure=type(error).__name__)
        pause = None
        if delivery is None:
            delivery, result = Delivery(), "out_of_date"
        elif delivery.failure is None:
            result = "sent" if delivery.reached else "nobody_to_tell"
        elif row["late"] > self._settings.give_up_after:
            result = "abandoned"
        else:
            result = "failed"
            pause = min(self._settings.first_retry_after * 2 ** min(row["attempts"] - 1, 20), _LONGEST_PAUSE)
        if delivery.retry_after:
            # The server asks it of the other notices too. Other replicas learn it from their own attempts.
            asked = min(timedelta(seconds=delivery.retry_after), _LONGEST_PAUSE)
            self._quiet_until[channel] = time.monotonic() + asked.total_seconds()
            pause = None if pause is None else max(pause, asked)
        await self._settle(channel, row, delivery, result, pause)
        return delivery.failure is None

    async def _deliver(self, channel: str, row: Row) -> Delivery | None:
        try:
            operation = await self._gate.outcome(row["operation_id"])
        except NotFound, Conflict:
            return None
        current = occasions_of(operation, self._settings.tell_requester_after)
        if (row["kind"], row["occasion"]) not in {(each.kind, each.name) for each in current}:
            return None
        kind = Kind(row["kind"])
        audience = await self._audience.of(self._database, operation, kind)
        recipients = [person for person in audience if person.id not in row["settled"]]
        link = f"{self._public_url}/operations/{operation.id}"
        return await self.channels[channel].send(Notice(row["id"], kind, operation.id, link, recipients))

    async def _settle(
        self, channel: str, row: Row, delivery: Delivery, result: str, pause: timedelta | None
    ) -> None:
        ATTEMPTS.labels(channel, result).inc()
        UNREACHABLE.labels(channel).inc(len(delivery.unreachable))
        if delivery.failure:
            log.warning(f"notice_{result}", notice=row["id"], channel=channel, cause=delivery.failure)
        async with self._database.transaction() as tx:
            tx.write(
                _SETTLE, (pause, [*delivery.reached, *delivery.unreachable], row["id"], self._process.id)
            )
            facts = {"kind": row["kind"], "channel": channel}
            if delivery.reached or delivery.unreachable:
                people = {"to": delivery.reached, "unreachable": delivery.unreachable}
                action = "notice.sent" if delivery.reached else "notice.failed"
                self._audit.record(tx, action, operation=row["operation_id"], facts=facts | people)
            if result == "abandoned":
                self._audit.record(tx, "notice.failed", operation=row["operation_id"], facts=facts)

    async def _forget_old(self) -> None:
        await self._database.execute(
            "DELETE FROM notices WHERE due_at < now() - interval '30 days' - %s",
            (self._settings.give_up_after,),
        )
