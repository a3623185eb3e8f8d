"""A customer's graph, for what the built-in assistant never does."""

from typing import TypedDict

from langgraph.config import get_stream_writer
from langgraph.graph import START, StateGraph

from akcept_graphs.workflows import ask, operate


class State(TypedDict):
    request: str
    side: str
    hidden: str
    answer: str


def choose(state):
    return {"side": ask("Купить или продать?", options=["buy", "sell"]), "hidden": "служебное"}


async def trade(state):
    get_stream_writer()({"side": state["side"]})
    order = {"ticker": "SBER", "side": state["side"], "lots": 1, "price": "305.50"}
    return {"answer": (await operate("broker.placeOrder", order)).state}


def review(state):
    return {"answer": ask("Всё верно?")}


reviewer = StateGraph(State).add_sequence([choose, trade, review]).add_edge(START, "choose")
trader = StateGraph(State).add_sequence([choose, trade]).add_edge(START, "choose")
