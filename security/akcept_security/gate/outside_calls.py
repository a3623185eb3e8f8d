"""Calls from an agent that runs elsewhere. It has no thread, so a retry is known by what it asks for."""

import asyncio
import json
from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from akcept_security.errors import Invalid
from akcept_security.gate.gate import Gate
from akcept_security.gate.operation import Operation, Origin, State
from akcept_security.identity.actor import Actor

RETRY_WINDOW = timedelta(minutes=10)


async def propose_once(
    gate: Gate, actor: Actor, name: str, arguments: object, *, key: str | None, explanation: str, channel: str
) -> tuple[Operation, bool]:
    """The operation, and whether an earlier call had made it.

    A key names one operation for good. Without one, the same call gives the same operation for at least
    `RETRY_WINDOW`, and after that meets the ledger's rule against twins.
    """
    tool = gate.catalogue.get(name)
    call = gate.ledger.keyed_hash(
        "outside call", actor.person.id, tool.name if tool else name, json.dumps(arguments, sort_keys=True)
    ).hex()[:32]
    period = int(gate.ledger.now().timestamp() // RETRY_WINDOW.total_seconds())
    ids = [f"key:{key}"] if key else [f"{call}:{period}", f"{call}:{period - 1}"]
    origins = [Origin(None, f"{actor.person.id}:{id}", {"channel": channel, "call": call}) for id in ids]
    for origin in origins:
        if operation := await gate.find(origin):
            break
    repeated = operation is not None
    operation = operation or await gate.propose(actor, name, arguments, origins[0], explanation=explanation)
    if operation.revision.origin.facts["call"] != call:
        raise Invalid(
            "idempotency_key_reused",
            f"С этим ключом уже создана другая операция, № {operation.number}.",
            f"This key has already made another operation, no. {operation.number}.",
        )
    return operation, repeated


def answers_a_repeat(operation: Operation, now: datetime) -> bool:
    """Whether the request that made it, if it comes again, should be given this operation and no new one."""
    window = operation.terms.twin_window if operation.counts_as_done else RETRY_WINDOW
    return not operation.state.final or now - operation.changed_at < window


async def await_outcome(
    gate: Gate, actor: Actor, id: UUID, seconds: float, stopping: asyncio.Event
) -> Operation:
    """Returns when it has ended or its outcome is unknown, or as it stands when the time is up."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            async for _ in gate.queue.changes(until=stopping):
                operation = await gate.queue.get(actor, id)
                if operation.state.final or operation.state is State.UNKNOWN:
                    return operation
    return await gate.queue.get(actor, id)
