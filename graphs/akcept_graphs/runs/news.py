"""What a thread is told about an operation. The words come from the ledger, never from the model."""

from uuid import UUID

from akcept_graphs.threads.events import Event, message
from akcept_security.errors import Text
from akcept_security.gate.operation import Operation, State
from akcept_security.gate.sheet import exposed

DAMAGE = Text(
    "Запись операции изменена в обход Акцепта или стёрта. Не повторяйте её: сообщите службе безопасности.",
    "The operation's record was changed outside Akcept, or erased. Do not repeat it: contact security.",
)


def has_outcome(operation: Operation) -> bool:
    return operation.state.final or operation.state is State.UNKNOWN


def operation_event(operation: Operation) -> Event:
    """Ids and states only: this event is not sealed with the thread's key, so it outlives an erasure."""
    return Event("operation", {**_reference(operation), "digest": operation.digest, "tool": operation.tool})


def operation_message(operation: Operation) -> Event:
    title, outcome = exposed(operation.title), operation.outcome
    text = Text(f"{title.ru.rstrip('.')}. {outcome.ru}", f"{title.en.rstrip('.')}. {outcome.en}")
    return message("operation", text, operation=_reference(operation))


def damage_message(id: UUID, number: int) -> Event:
    """The state in a damaged row proves nothing, so the thread hears that it is unknown."""
    text = Text(f"№ {number}. {DAMAGE.ru}", f"No. {number}. {DAMAGE.en}")
    return message("operation", text, operation={"id": str(id), "number": number, "state": "unknown"})


def _reference(operation: Operation) -> dict[str, object]:
    return {"id": str(operation.id), "number": operation.number, "state": str(operation.reported_state)}
