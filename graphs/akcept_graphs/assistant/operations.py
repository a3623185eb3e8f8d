"""How a graph asks for an operation: it interrupts, and the runner takes the request to the gate."""

from typing import Any
from uuid import UUID

from langgraph.types import interrupt
from pydantic import BaseModel, Field

from akcept_graphs.assistant.context import EVERY_TOOL, RunContext
from akcept_security.errors import Conflict, Problem
from akcept_security.gate.contract import Refusal
from akcept_security.gate.operation import Operation

_MARK = "akcept_operation"
_QUESTION_MARK = "akcept_question"


class Wanted(BaseModel):
    """The value of the interrupt."""

    tool: str
    arguments: dict[str, Any]
    explanation: str = ""
    # The model's call that waits for the result, if there is one.
    call_id: str | None = None
    call_name: str | None = None
    place: list[str] = []
    # The tools of the subagent that wants it. The assistant's own list holds as well.
    reach: tuple[str, ...] = EVERY_TOOL

    @classmethod
    def within(cls, value: object) -> Wanted | None:
        return cls.model_validate(value[_MARK]) if isinstance(value, dict) and _MARK in value else None


class Asked(BaseModel):
    """The value of an interrupt that puts a question to the person."""

    text: str = Field(min_length=1, max_length=8000)
    options: list[str] = Field(max_length=50)
    place: list[str] = []

    def marked(self) -> dict[str, Any]:
        return {_QUESTION_MARK: self.model_dump()}

    @classmethod
    def within(cls, value: object) -> Asked | None:
        is_ours = isinstance(value, dict) and _QUESTION_MARK in value
        return cls.model_validate(value[_QUESTION_MARK]) if is_ours else None  # type: ignore[index]


async def await_operation(context: RunContext, wanted: Wanted) -> Operation:
    """Park the graph until the operation has ended or its outcome is unknown, or raise `Refusal`."""
    answer = interrupt({_MARK: wanted.model_dump()})
    if not (isinstance(answer, dict) and answer.keys() & {"refusal", "operation"}):
        # The code used to ask a question here.
        raise graph_changed()
    if "refusal" in answer:
        raise Refusal(*answer["refusal"])
    # The resume value only says where to look. What happened is read from the ledger.
    id, operation = UUID(answer["operation"]), context.delivered
    if operation is None or operation.id != id:
        operation = await context.gate.outcome(id)
    else:
        context.outcome_heard = True
    if operation.thread_id != context.thread_id:
        raise RuntimeError("resumed with another thread's operation")
    return operation


def graph_changed() -> Problem:
    return Conflict(
        "graph_changed",
        "Помощник изменился, пока задача ждала, и не может её продолжить. Её операции не потеряны: "
        "их исход виден в этом чате и в списке операций. Начните задачу заново, не повторяя их.",
        "The assistant changed while this task waited, and cannot finish it. Its operations are not lost: "
        "this thread and the list of operations show how they end. Start again without repeating them.",
    )


def answer_with(operation_id: UUID) -> dict[str, object]:
    return {"operation": str(operation_id)}


def refuse_with(problem: Problem) -> dict[str, object]:
    return {"refusal": [problem.code, *problem.text]}
