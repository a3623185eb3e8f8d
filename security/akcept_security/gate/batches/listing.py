"""The part of a batch's card that shows every item. Like the rest, it is drawn from the ledger."""

from collections.abc import Sequence
from dataclasses import dataclass

from akcept_security.errors import Text
from akcept_security.gate.batches.items import Share, shares_of
from akcept_security.gate.operation import Operation
from akcept_security.gate.sheet import Flag, Sheet, sheet_of

_NAMED = 10
_REPEATS = Text("Возможен повтор недавно исполненной операции.", "Possibly a repeat of a recent operation.")


@dataclass(frozen=True)
class Item:
    position: int
    operation: Operation
    sheet: Sheet


@dataclass(frozen=True)
class Listing:
    items: list[Item]
    shares: list[Share]
    # Each kind of flag that the items carry, once, with their positions.
    flags: list[Flag]

    @property
    def version(self) -> int:
        """Grows with every change of an item."""
        return sum(item.operation.version for item in self.items)


def listing_of(batch: Operation, operations: Sequence[Operation]) -> Listing:
    items = [
        Item(each.revision.batch.position, each, sheet_of(each.revision))
        for each in operations
        if each.revision.batch
    ]
    flagged: dict[Flag, list[int]] = {}
    for item in items:
        for flag in item.sheet.flags:
            flagged.setdefault(Flag("twin", _REPEATS) if flag.code == "twin" else flag, []).append(
                item.position
            )
    return Listing(items, shares_of(batch, operations), [_at(*each) for each in flagged.items()])


def _at(flag: Flag, positions: list[int]) -> Flag:
    named, more = ", ".join(map(str, positions[:_NAMED])), len(positions) - _NAMED
    ru, en = (f" и ещё {more}", f" and {more} more") if more > 0 else ("", "")
    return Flag(
        flag.code, Text(f"{flag.text.ru} Позиции: {named}{ru}.", f"{flag.text.en} Items: {named}{en}.")
    )
