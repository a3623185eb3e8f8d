"""The stock LangChain agent with approval before a payment. Aegra and the by-the-docs app both run it."""

import os

import httpx
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.tools import tool
from langchain_gigachat import GigaChat

bank = httpx.AsyncClient(base_url=os.environ["BENCH_BANK_URL"], trust_env=False)


@tool
async def bank_create_payment(payee: str, amount: str) -> dict:
    """Pay a supplier."""
    return (await bank.post("/payments", json={"payee": payee, "amount": amount})).json()


def agent(checkpointer=None):
    url = os.environ["BENCH_MODEL_URL"]
    return create_agent(
        GigaChat(base_url=url, auth_url=url, model="GigaChat-2-Max", streaming=True, timeout=120),
        tools=[bank_create_payment],
        system_prompt="Ты — рабочий помощник сотрудника.",
        middleware=[HumanInTheLoopMiddleware(interrupt_on={"bank_create_payment": True})],
        checkpointer=checkpointer,
    )


graph = agent()
