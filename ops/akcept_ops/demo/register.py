"""The worked example of a customer's graph, as the demo and its tests configure it."""

from pathlib import Path

_FOLDER = Path(__file__).parent / "graphs"

SAMPLE = _FOLDER / "register.csv"
ASSISTANT = {
    "title": "Реестр платежей",
    "description": "Проверяет реестр в xlsx или csv и готовит платежи одним пакетом.",
    "graph": "payment_register.graph:graph",
    "path": str(_FOLDER),
    "tools": ["bank.*"],
}
