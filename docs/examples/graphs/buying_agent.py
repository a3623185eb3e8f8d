"""`create_agent` with a tool of its own beside the connectors' tools."""

from decimal import Decimal

from langchain.agents import create_agent
from langchain.tools import tool

from akcept_graphs.workflows import GatedTools, chat_model


@tool
def commission(amount: str) -> str:
    """Комиссия брокера за сделку на эту сумму, в рублях."""
    return f"{Decimal(amount) * Decimal('0.0005'):.2f}"


graph = create_agent(
    chat_model(aloud=True),
    tools=[commission],
    system_prompt="Ты помогаешь покупать бумаги. Перед заявкой называй комиссию.",
    middleware=[GatedTools()],
)
