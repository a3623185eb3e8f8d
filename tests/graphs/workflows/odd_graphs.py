"""Graphs that go wrong, or that use what the examples do not."""

import operator
import sys
from typing import Annotated, Literal, TypedDict

from langchain.agents import create_agent
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_store, get_stream_writer
from langgraph.func import entrypoint, task
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, interrupt
from pydantic import BaseModel

from akcept_graphs.workflows import ask, chat_model, operate, progress, read

ORDER = {"ticker": "SBER", "side": "buy", "lots": 1, "price": "305.50"}


class State(TypedDict):
    request: str
    answer: str
    seen: str
    hidden: str


def of(*nodes, state=State):
    return StateGraph(state).add_sequence(nodes).add_edge(START, nodes[0].__name__)


def divide(state):
    raise ZeroDivisionError(state["request"])


def again(state):
    return {}


def remember(state):
    earlier = get_store().get(("notes",), "last")
    get_store().put(("notes",), "last", {"text": state["request"]})
    get_stream_writer()({"step": 1})
    progress("Записываю")
    return {
        "answer": earlier.value["text"] if earlier else "пусто",
        "seen": "видно",
        "hidden": state["request"],
    }


class Budget(BaseModel):
    limit: int


def inquire(state):
    budget = interrupt({"question": "Какой лимит?", "for": state["request"]}, response_schema=Budget)
    return {"answer": f"{budget.limit} для {ask('Для кого?')}"}


async def order_then_ask(state):
    outcome = await operate("broker.placeOrder", ORDER)
    return {"answer": f"{outcome.state}, {ask('Что дальше?')}"}


async def chat(state):
    return {"messages": [await chat_model().ainvoke(state["messages"])]}


def route(state) -> Command[Literal["again"]]:
    return Command(goto="again")


def route_unannounced(state):
    return Command(goto="again")


@entrypoint()
async def overreaching(request):
    if request == "read":
        return await read("bank.getBalance")
    return (await operate("broker.placeOrder", ORDER)).code


def leave(state):
    sys.exit(state["request"])


@task
async def leave_task(request):
    sys.exit(request)


@entrypoint()
async def exiting_task(request):
    return await leave_task(request)


class Collected(State):
    words: Annotated[list[str], operator.add]


def collect(state: Collected):
    return {"words": [state["request"]], "answer": " ".join([*state["words"], state["request"]])}


collecting = StateGraph(State).add_node("inner", of(collect, state=Collected).compile(checkpointer=True))
collecting.add_edge(START, "inner")
exiting = of(leave)
raising = of(divide)
looping = of(again).add_edge("again", "again")
remembering = of(remember)
inquiring = of(inquire)
ordering = of(order_then_ask)
chatting = of(chat, state=MessagesState)
structured = create_agent(chat_model(aloud=True), response_format=Budget)
unsealed = of(again).compile(checkpointer=InMemorySaver())
twice_routed = of(route, route_unannounced, divide).add_node(again)
