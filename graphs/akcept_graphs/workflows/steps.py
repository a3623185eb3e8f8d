"""What a node can do beyond its own state: read, propose an operation, ask the person."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any
from uuid import UUID

from langgraph.config import get_config
from langgraph.types import interrupt
from pydantic import BaseModel, Field
from pydantic_core import to_jsonable_python

from akcept_graphs.assistant.operations import Asked, Wanted, await_operation, graph_changed
from akcept_graphs.knowledge.reading.tables import Table
from akcept_graphs.threads.memo import Attached
from akcept_graphs.workflows.supplies import running
from akcept_security.errors import Text
from akcept_security.gate.catalogue import model_name
from akcept_security.gate.contract import Refusal
from akcept_security.gate.operation import State

REFUSED = "refused"


class Outcome(BaseModel):
    """How an operation ended, in the ledger's words."""

    # A final state, `partial`, `unknown`, or `refused` if there was never anything to sign.
    state: str
    message: str
    code: str | None = None
    id: UUID | None = None
    number: int | None = None
    # As they were signed: a person may have edited them.
    arguments: dict[str, Any] = Field(default_factory=dict)
    reference: str | None = None
    data: dict[str, Any] = Field(default_factory=dict)
    # The target undid it after accepting it, or only part of a batch took effect.
    fell_short: bool = False

    @property
    def succeeded(self) -> bool:
        return self.state == State.SUCCEEDED and not self.fell_short


async def operate(tool: str, arguments: Mapping[str, Any], *, explanation: str = "") -> Outcome:
    """Propose an operation and park until it has ended. The node then runs again from its top."""
    context = running().context
    exact = to_jsonable_python(arguments)
    try:
        operation = await await_operation(
            context, Wanted(tool=tool, arguments=exact, explanation=explanation, place=_place())
        )
    except Refusal as refusal:
        return Outcome(state=REFUSED, code=refusal.code, message=refusal.text.in_language(context.language))
    if model_name(operation.tool) != model_name(tool):
        # The code used to propose something else here. That outcome must not pass for this one's.
        raise graph_changed()
    receipt = operation.receipt
    return Outcome(
        state=str(operation.reported_state),
        message=operation.outcome.in_language(context.language),
        code=operation.progress.reason_code,
        id=operation.id,
        number=operation.number,
        fell_short=operation.fell_short,
        arguments=dict(operation.arguments),
        reference=receipt.reference if receipt else None,
        data=dict(receipt.data) if receipt else {},
    )


def operation_node(
    tool: str, arguments: Callable[[Any], Mapping[str, Any]], *, into: str = "outcome"
) -> Callable[[Any], Awaitable[dict[str, Outcome]]]:
    """A node that proposes `arguments(state)`, and puts the `Outcome` in the state under `into`."""

    async def propose(state: Any) -> dict[str, Outcome]:
        return {into: await operate(tool, arguments(state))}

    return propose


async def read(tool: str, arguments: Mapping[str, Any] | None = None) -> Any:
    """Call a `read` tool, which the gate retries after a passing fault, or one such as `documents_search`."""
    run, exact = running(), to_jsonable_python(arguments or {})
    async with run.turns:
        if (own := run.supplies.built_ins.get(tool)) and own.offered(run.context):
            return await own.call(run.context, exact)
        return await run.context.read(tool, exact)


def ask(text: str, options: Sequence[str] = ()) -> str:
    """Park until the person answers. With `options`, only one of them is taken. It signs nothing."""
    return str(interrupt(Asked(text=text, options=list(options), place=_place()).marked()))


def progress(text: str) -> None:
    """Show a line while the person waits. It is not kept."""
    run = running()
    run.loop.call_soon_threadsafe(run.context.draft.activity, Text(text, text))


async def tables(file: Attached) -> tuple[list[Table], Text | None]:
    """The sheets of an attached CSV or Excel file, and a notice if some of it could not be read."""
    run = running()
    return await run.supplies.attachments.tables(run.context.actor, run.context.thread_id, file.id)


def _place() -> list[str]:
    path = get_config()["configurable"]["checkpoint_ns"].split("|")
    return [name for step in path if (name := step.partition(":")[0]) in running().names]
