"""The Functional API, with structured output from the model and from the graph."""

from typing import Any, Literal

from langgraph.func import entrypoint, task
from pydantic import BaseModel, Field

from akcept_graphs.workflows import Outcome, chat_model, operate, read


class Wish(BaseModel):
    ticker: Literal["SBER", "GAZP"]
    lots: int = Field(ge=1)


reader = chat_model().with_structured_output(Wish)


@task
async def prepare(request: str) -> dict[str, Any]:
    wish = await reader.ainvoke(f"Какую бумагу и сколько лотов просят купить?\n{request}")
    quote = await read("broker.getQuote", {"ticker": wish.ticker})
    return {**wish.model_dump(), "side": "buy", "price": quote["price"]}


@task
async def place(order: dict[str, Any]) -> Outcome:
    return await operate("broker.placeOrder", order)


@entrypoint()
async def graph(request: str) -> dict[str, Any]:
    outcome = await place(await prepare(request))
    return {"state": outcome.state, "operation": outcome.number}
