"""Reading a batch's items, and what they add up to."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from akcept_security.amounts import in_figures
from akcept_security.errors import Text
from akcept_security.gate.batch import total_of
from akcept_security.gate.contract import Money
from akcept_security.gate.ledger import SELECT, Damaged, Ledger
from akcept_security.gate.operation import Operation, State
from akcept_security.storage.database import Reader

_ITEMS = (
    SELECT.format(rows="operations")
    + " WHERE o.batch_id = %s AND o.state = ANY(%s::text[]) ORDER BY o.number"
)
_DAMAGED = Text("запись повреждена", "record damaged")


async def items_of(
    ledger: Ledger, reader: Reader, batch: Operation, states: Sequence[State] = tuple(State)
) -> list[Operation]:
    """In order. One that is damaged, or is not what the batch's digest binds, is left out."""
    found = []
    for row in await reader.all(_ITEMS, (batch.id, [state.value for state in states])):
        with suppress(Damaged):
            found.append(ledger.open(row))
    return [item for item in found if batch.holds(item)]


@dataclass(frozen=True)
class Share:
    """The items that stand alike."""

    status: Text
    count: int
    amount: Money | None

    @property
    def text(self) -> Text:
        ru, en = (f" ({sum})" for sum in in_figures(self.amount)) if self.amount else ("", "")
        return Text(f"{self.status.ru} — {self.count}{ru}", f"{self.status.en}: {self.count}{en}")


def shares_of(batch: Operation, items: Sequence[Operation]) -> list[Share]:
    shares = [
        Share(
            status, count, total_of([item.amount for item in items if item.amount and item.status == status])
        )
        for status, count in Counter(item.status for item in items).most_common()
    ]
    missing = len(batch.revision.items) - len(items)
    return [*shares, Share(_DAMAGED, missing, None)] if missing else shares


def concluded(batch: Operation, items: Sequence[Operation]) -> Operation:
    """The batch with the outcome of its items, none of which may still be on its way."""
    taken = [item for item in items if item.state is State.SUCCEEDED]
    effective = [item for item in taken if item.receipt is None or item.receipt.effective]
    if any(item.state is State.UNKNOWN for item in items):
        state, code = State.UNKNOWN, "items_unknown"
    elif not taken:
        state, code = State.FAILED, "no_item_done"
    elif not effective:
        state, code = State.SUCCEEDED, "items_undone"
    elif len(effective) < len(batch.revision.items):
        state, code = State.SUCCEEDED, "some_items_done"
    else:
        state, code = (
            State.SUCCEEDED,
            "items_accepted" if any(item.followed for item in items) else "items_done",
        )
    ru, en = (
        "; ".join(texts) for texts in zip(*(share.text for share in shares_of(batch, items)), strict=True)
    )
    return batch.ended(state, code, Text(f"Операции пакета: {ru}.", f"Its items are {en}."))
