"""Read the attached register, check its rows in parallel, and propose them as one batch."""

import operator
import re
from decimal import Decimal
from typing import Annotated, Any, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, Overwrite, Send

from akcept_graphs.workflows import MAX_ITEMS, batch_of, current_run, operate, progress, read, tables
from akcept_security.amounts import Money, in_figures
from akcept_security.errors import Problem

from .checks import Checked, checked, faults_of, total_of
from .sheet import TITLES, Row, Unreadable, register_in

# Each task costs a write to the checkpoint, so one takes a slice of rows.
_ROWS_PER_TASK = 50
_LISTED = 30


class State(TypedDict, total=False):
    request: str
    totals: list[Row]
    other: list[int]
    rows: Annotated[list[Checked], operator.add]
    answer: str


class Slice(TypedDict):
    part: list[Row]


async def read_register(state: State) -> Command[Literal["check_rows", "__end__"]]:
    files = [file for file in current_run().memo.attachments if file.in_request]
    if len(files) != 1:
        columns = ", ".join(f"«{title}»" for title in TITLES.values())
        return _stop(f"Приложите к сообщению один реестр в формате xlsx или csv. Нужны столбцы: {columns}.")
    progress("Читаю реестр")
    try:
        sheets, notice = await tables(files[0])
        if notice:
            return _stop(notice.ru)
        register = register_in(sheets)
    except Problem as problem:
        return _stop(problem.text.ru)
    except Unreadable as fault:
        return _stop(str(fault))
    rows = register.payments
    if len(rows) > MAX_ITEMS:
        return _stop(f"В реестре больше {MAX_ITEMS} платежей. Разделите его.")
    slices = (rows[start : start + _ROWS_PER_TASK] for start in range(0, len(rows), _ROWS_PER_TASK))
    return Command(
        # The thread may still hold the rows of an earlier register.
        update={"rows": Overwrite([]), "totals": register.totals, "other": register.other},
        goto=[Send("check_rows", Slice(part=part)) for part in slices],
    )


async def check_rows(state: Slice) -> State:
    return {"rows": [checked(row) for row in state["part"]]}


async def sum_up(state: State) -> Command[Literal["propose", "__end__"]]:
    rows = _in_order(state)
    if faults := sorted(faults_of(rows, state["totals"])):
        lines = [f"- Строка {number}: {_as_text(fault)}" for number, fault in faults[:_LISTED]]
        more = [f"- И ещё строк с ошибками: {len(faults) - _LISTED}."] if len(faults) > _LISTED else []
        return _stop(
            "\n".join(["Пакет не создан. Исправьте реестр и приложите его снова.", "", *lines, *more])
        )
    total = total_of(rows)
    summary = f"Платежей в реестре: {len(rows)}, на сумму {in_figures(Money(total)).ru}."
    if other := state["other"]:
        more_rows = " и другие" if len(other) > _LISTED else ""
        summary += (
            f" Строки без суммы и реквизитов пропущены: {', '.join(map(str, other[:_LISTED]))}{more_rows}."
        )
    # The bank's own check sees one payment at a time.
    balance = Decimal((await read("bank.getBalance"))["balance"])
    if total > balance:
        return _stop(f"{summary} На счёте только {in_figures(Money(balance)).ru}, поэтому пакет не создан.")
    return Command(update={"answer": summary}, goto="propose")


async def propose(state: State) -> State:
    outcome = await operate("bank.createPayment", batch_of(row.payment for row in _in_order(state)))
    # The ledger itself tells the thread how a batch ended. A refusal never reaches the ledger.
    return {} if outcome.id else {"answer": _as_text(outcome.message).replace("\n", "\n\n")}


def _in_order(state: State) -> list[Checked]:
    return sorted(state["rows"], key=lambda row: row.number)


def _stop(answer: str) -> Command[Any]:
    return Command(update={"answer": answer}, goto=END)


def _as_text(words: str) -> str:
    """An answer is Markdown, and a fault may quote a cell."""
    return re.sub(r"[\\`*_\[\]<>]", r"\\\g<0>", words)


graph = StateGraph(State)
graph.add_node(read_register)
graph.add_node(check_rows)
graph.add_node(sum_up)
graph.add_node(propose)
graph.add_edge(START, "read_register")
graph.add_edge("check_rows", "sum_up")
graph.add_edge("propose", END)
