"""How a caller asks for many calls of one tool under one signature, and how their faults are told."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import MAX_PREC, localcontext
from typing import Any

from akcept_security.gate.contract import Arguments, Money, Refusal

MAX_ITEMS = 2000
MAX_BYTES = 4 * 1024 * 1024
_MARK = "$batch"
_NAMED_FAULTS = 10


def batch_of(items: Iterable[Mapping[str, Any]]) -> Arguments:
    """Give it wherever a tool's arguments go. Each item holds the arguments of one call."""
    return {_MARK: [dict(item) for item in items]}


def is_batch(arguments: object) -> bool:
    return isinstance(arguments, dict) and arguments.keys() == {_MARK}


def items_in(arguments: Any) -> Sequence[object]:
    items = arguments[_MARK]
    if not isinstance(items, list) or not items:
        raise Refusal("empty_batch", "В пакете нет операций.", "The batch has no items.")
    if len(items) > MAX_ITEMS:
        raise Refusal(
            "batch_too_large",
            f"В пакете не больше {MAX_ITEMS} операций. Разделите его.",
            f"A batch holds at most {MAX_ITEMS} items. Split it.",
        )
    return items


def total_of(amounts: Sequence[Money]) -> Money | None:
    if not amounts:
        return None
    with localcontext(prec=MAX_PREC):
        return Money(sum((each.amount for each in amounts[1:]), amounts[0].amount), amounts[0].currency)


def refuse_items(faults: Mapping[int, Refusal]) -> None:
    """One faulty item refuses the whole batch. `faults` are by position, counted from 1."""
    if not faults:
        return
    named = sorted(faults.items())[:_NAMED_FAULTS]
    ru = [f"Позиция {position}: {fault.text.ru}" for position, fault in named]
    en = [f"Item {position}: {fault.text.en}" for position, fault in named]
    if more := len(faults) - len(named):
        ru.append(f"Ещё позиций с ошибками: {more}.")
        en.append(f"More items with faults: {more}.")
    raise Refusal(
        named[0][1].code,
        "\n".join(["Пакет не создан.", *ru]),
        "\n".join(["The batch was not created.", *en]),
    )
