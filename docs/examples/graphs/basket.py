"""A `StateGraph` with `Send`, `Command`, a question and a subgraph: a few lots of each ticker named."""

import re
from typing import Annotated, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, Overwrite, Send
from pydantic import BaseModel

from akcept_graphs.workflows import Outcome, ask, operation_node, read


class Order(BaseModel):
    ticker: str
    lots: int
    price: str = ""
    side: str = "buy"


class Basket(TypedDict):
    request: str
    report: Annotated[list[str], list.__add__]
    answer: str


class Reported(TypedDict):
    report: Annotated[list[str], list.__add__]


class Purchase(Reported):
    order: Order
    outcome: Outcome


async def quote(state: Purchase) -> dict[str, Order]:
    found = await read("broker.getQuote", {"ticker": state["order"].ticker})
    return {"order": state["order"].model_copy(update={"price": found["price"]})}


def note(state: Purchase) -> Reported:
    return {"report": [f"{state['order'].ticker}: {state['outcome'].message}"]}


purchase = StateGraph(Purchase, output_schema=Reported)
purchase.add_sequence(
    [quote, ("order", operation_node("broker.placeOrder", lambda state: state["order"].model_dump())), note]
)
purchase.add_edge(START, "quote")


def choose(state: Basket) -> Command[Literal["purchase", "__end__"]]:
    tickers = sorted(set(re.findall(r"\b[A-Z]{4}\b", state["request"])))
    if not tickers:
        return Command(update={"answer": "Назовите тикеры, например: SBER GAZP."}, goto="__end__")
    lots = int(ask("По сколько лотов купить?", ["1", "5", "10"]))
    orders = [Send("purchase", {"order": Order(ticker=ticker, lots=lots)}) for ticker in tickers]
    return Command(update={"report": Overwrite([])}, goto=orders)


def sum_up(state: Basket) -> dict[str, str]:
    return {"answer": "\n".join(f"- {line}" for line in state["report"])}


graph = StateGraph(Basket)
graph.add_node(choose)
graph.add_node("purchase", purchase.compile())
graph.add_node(sum_up)
graph.add_edge(START, "choose")
graph.add_edge("purchase", "sum_up")
graph.add_edge("sum_up", END)
