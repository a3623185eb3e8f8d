"""All that a customer's graph needs from Akcept. See docs/own-graphs.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from akcept_graphs.knowledge.reading.tables import Table
from akcept_graphs.workflows.steps import Outcome, ask, operate, operation_node, progress, read, tables
from akcept_graphs.workflows.supplies import current_run
from akcept_security.gate.batch import MAX_ITEMS, batch_of
from akcept_security.spans import Span

if TYPE_CHECKING:
    from akcept_graphs.workflows.agents import GatedTools, chat_model

__all__ = [
    "MAX_ITEMS",
    "GatedTools",
    "Outcome",
    "Span",
    "Table",
    "ask",
    "batch_of",
    "chat_model",
    "current_run",
    "operate",
    "operation_node",
    "progress",
    "read",
    "tables",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """These two need `langchain`, which a start without customers' graphs need not wait for."""
        if name not in ("GatedTools", "chat_model"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("akcept_graphs.workflows.agents"), name)
