"""All that a customer's graph needs from Akcept. See docs/own-graphs.md."""

from akcept_graphs.knowledge.reading.tables import Table
from akcept_graphs.workflows.agents import GatedTools, chat_model
from akcept_graphs.workflows.steps import Outcome, ask, operate, operation_node, progress, read, tables
from akcept_graphs.workflows.supplies import current_run
from akcept_security.gate.batch import MAX_ITEMS, batch_of
from akcept_security.spans import Span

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
