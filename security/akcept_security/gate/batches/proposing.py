"""From a list of calls to a pending batch.

Each item is an operation in the ledger, with its own key, twin, reservation and outcome. The batch is one
more operation, which sends nothing: people sign it, and its revision holds the digest of every item.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import uuid4

import orjson

from akcept_security.errors import Problem, Text
from akcept_security.gate import metrics
from akcept_security.gate.batch import MAX_BYTES, items_in, refuse_items, total_of
from akcept_security.gate.catalogue import GatedTool
from akcept_security.gate.contract import Money, Preview, Refusal
from akcept_security.gate.ledger import Ledger
from akcept_security.gate.operation import Membership, Operation, Origin, Revision
from akcept_security.gate.policy.controls import Controls
from akcept_security.gate.policy.terms import Call
from akcept_security.gate.proposals import Proposal, Proposals, kept, refuse_twin
from akcept_security.identity.actor import Actor, Person
from akcept_security.storage.database import Transaction

type Draft = tuple[Call, dict[str, Any]]

_PREVIEWS_AT_ONCE = 8
# An item ends with its batch. Its own clock only matters if the batch's record is damaged.
_ITEM_GRACE = timedelta(minutes=10)
_TWINS = """SELECT twin, max(number) FILTER (WHERE state NOT IN ('succeeded', 'failed')) AS open,
        max(number) FILTER (WHERE state IN ('succeeded', 'failed')) AS done,
        bool_or(state = 'unknown') AS unknown
    FROM operations WHERE twin = ANY(%s::bytea[]) AND (
        state IN ('pending', 'approved', 'executing', 'unknown')
        OR ((state = 'succeeded' OR contradicted) AND changed_at > %s))
    GROUP BY twin"""


class BatchProposals:
    def __init__(self, ledger: Ledger, proposals: Proposals, controls: Controls) -> None:
        self._ledger = ledger
        self._proposals = proposals
        self._controls = controls

    async def prepare(
        self, actor: Actor, name: str, arguments: object, origin: Origin, *, request: str, explanation: str
    ) -> Proposal:
        database = self._ledger.database
        try:
            tool = self._proposals.tool_for(actor, name, reading=False)
            drafts = await self._drafts(tool, actor.person, items_in(arguments))
            calls = [call for call, _ in drafts]
            whole = replace(calls[0], arguments={}, amount=_total(calls), items=len(calls))
            terms, each = await self._controls.batch_terms(database, whole, calls, origin.thread_id)
            await self._controls.limits.left(database, whole)
        except Refusal as refusal:
            async with database.transaction() as tx:
                self._proposals.audit_refusal(tx, actor.person.id, name, refusal, origin)
            raise
        revision = partial(Revision, number=1, decide_by=self._ledger.now() + terms.decide_within)
        items = []
        for (call, draft), own in zip(drafts, each, strict=True):
            id = uuid4()
            # With no thread: it is the batch that a thread waits for and is told about.
            apart = Origin(None, f"item {id}")
            items.append(
                Proposal(id, call, revision(origin=apart, request="", explanation="", terms=own, **draft))
            )
        count = len(items)
        summary = Text(f"Пакет: {tool.title.ru} × {count}", f"Batch: {tool.title.en} × {count}")
        head = replace(
            items[0].revision,
            origin=replace(origin, facts=dict(origin.facts)),
            arguments={},
            amount=whole.amount,
            preview=Preview(summary, lines=[(Text("Операций в пакете", "Items"), str(count))]),
            request=kept(request),
            explanation=kept(explanation),
            terms=terms,
            twin=self._ledger.keyed_hash("batch twin", sorted(item.revision.twin for item in items)).hex(),
        )
        return Proposal(uuid4(), whole, head, tuple(items))

    async def _drafts(self, tool: GatedTool, requester: Person, given: Sequence[object]) -> list[Draft]:
        """Each item is validated and previewed as if it were proposed alone."""
        drafts: dict[int, Draft] = {}
        faults: dict[int, Refusal] = {}
        waiting, size = enumerate(given, 1), 0

        async def work() -> None:
            nonlocal size
            for position, arguments in waiting:
                try:
                    call, draft = await self._proposals.draft(tool, requester, arguments)
                except Refusal as refusal:
                    faults[position] = refusal
                else:
                    drafts[position] = call, draft | {"consents": {}}
                    size += len(orjson.dumps(call.arguments))
                if size > MAX_BYTES:
                    raise _too_heavy()
                # A connector with no preview never waits, and others need the loop too.
                await asyncio.sleep(0)

        try:
            async with asyncio.TaskGroup() as group:
                for _ in range(_PREVIEWS_AT_ONCE):
                    group.create_task(work())
        except* Problem as problems:
            raise problems.exceptions[0] from None
        first: dict[str, int] = {}
        for position, (_, draft) in sorted(drafts.items()):
            if (earlier := first.setdefault(draft["twin"], position)) != position:
                faults[position] = Refusal(
                    "twin", f"Повторяет позицию {earlier}.", f"It repeats item {earlier}."
                )
            elif draft["preview"].consents_needed:
                faults[position] = Refusal(
                    "consent_required",
                    "Нужно особое согласие инициатора. Создайте эту операцию отдельно.",
                    "It needs the requester's own consent. Propose it by itself.",
                )
        refuse_items(faults)
        return [drafts[position] for position in sorted(drafts)]

    async def record(self, tx: Transaction, proposal: Proposal) -> Operation:
        ledger, whole, items = self._ledger, proposal.call, proposal.items
        requester_id, origin = whole.requester.id, proposal.revision.origin
        await tx.execute("SELECT lock_all_twins()")
        if existing := await ledger.find(tx, origin):
            return existing
        calls = {item.id: item.call for item in items}
        try:
            repeats = await self._repeats(tx, proposal)
            terms, each = await self._controls.admit_batch(tx, whole, calls, origin.thread_id)
        except Refusal as refusal:
            self._proposals.audit_refusal(tx, requester_id, whole.name, refusal, origin)
            raise
        rows = await tx.all(
            "SELECT nextval('operation_numbers') FROM generate_series(0, %s::int)", (len(items),)
        )
        number, *numbers = sorted(row["nextval"] for row in rows)
        decide_by = ledger.now() + terms.decide_within
        digests = []

        async def insert(index: int) -> None:
            item = items[index]
            revision = replace(
                item.revision,
                terms=each[index],
                decide_by=decide_by + terms.execute_within + _ITEM_GRACE,
                repeats=repeats.get(item.revision.twin),
                batch=Membership(proposal.id, number, index + 1),
            )
            operation = ledger.begin(tx, item.id, numbers[index], requester_id, revision).moved(
                open_places=()
            )
            ledger.insert(tx, operation)
            digests.append(operation.digest)
            await ledger.announce(
                tx,
                operation,
                "proposed",
                actor=requester_id,
                facts={"digest": operation.digest, "batch": proposal.id},
                details={"arguments": revision.arguments},
            )

        await tx.write_each(range(len(items)), insert)
        tx.after_commit(lambda: metrics.MOVES.labels(whole.connector, "pending").inc(len(items)))
        revision = replace(proposal.revision, terms=terms, decide_by=decide_by, items=tuple(digests))
        return await self._proposals.enter(tx, proposal.id, number, requester_id, revision)

    async def _repeats(self, tx: Transaction, proposal: Proposal) -> dict[str, int | None]:
        """By twin, the number of a recent success. Raises `Refusal` if an item's twin is still open."""
        twins = [item.revision.twin for item in proposal.items]
        since = self._ledger.now() - proposal.revision.terms.twin_window
        rows = await tx.all(_TWINS, ([bytes.fromhex(twin) for twin in twins], since))
        found, faults = {row["twin"].hex(): row for row in rows}, {}
        for position, twin in enumerate(twins, 1):
            try:
                if twin in found:
                    refuse_twin(found[twin])
            except Refusal as refusal:
                faults[position] = refusal
        refuse_items(faults)
        return {twin: row["done"] for twin, row in found.items()}


def _total(calls: Sequence[Call]) -> Money | None:
    if len({call.amount and call.amount.currency for call in calls}) > 1:
        raise Refusal(
            "mixed_currencies",
            "У всех операций пакета должна быть сумма в одной валюте. Разделите пакет.",
            "All items of a batch must have a sum in one currency. Split the batch.",
        )
    return total_of([call.amount for call in calls if call.amount])


def _too_heavy() -> Refusal:
    megabytes = MAX_BYTES // 2**20
    return Refusal(
        "batch_too_large",
        f"Аргументы пакета больше {megabytes} МБ. Разделите его.",
        f"The batch's arguments are over {megabytes} MB. Split it.",
    )
