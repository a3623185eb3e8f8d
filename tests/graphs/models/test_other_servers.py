"""Replies that the stand-in does not give, in the shapes of SGLang, vLLM and gateways."""

import asyncio
import json

import pytest
from aiohttp import web
from langchain_core.messages import HumanMessage

from akcept_graphs.models.problems import ContextOverflow, ServerFailure
from tests.graphs.connectors.systems import recording
from tests.harness.model import ModelControl

TOO_LONG = "Input length (9000 tokens) exceeds the maximum allowed length (8192 tokens)."
ANSWER = {"choices": [{"delta": {"content": "да"}, "finish_reason": "stop"}]}


def stream(*events):
    lines = "".join(f"data: {json.dumps(event)}\n\n" for event in events)
    return web.Response(text=f"{lines}data: [DONE]\n\n", content_type="text/event-stream")


def ask(model):
    return model.complete([HumanMessage("вопрос")], session_id="s")


@pytest.fixture
async def peer(new_model):
    async with recording() as peer:
        peer.model = new_model("openai", at=ModelControl(peer.url), retries=1, embeddings="e")
        yield peer


@pytest.mark.parametrize("streamed", [False, True])
async def test_an_overflow_is_known_also_when_it_comes_under_status_200(peer, streamed):
    error = {"object": "error", "message": TOO_LONG, "code": 400}
    peer.replies = [stream({"error": error}) if streamed else web.json_response(error, status=400)]
    with pytest.raises(ContextOverflow):
        await ask(peer.model)


async def test_any_other_error_inside_a_stream_is_tried_again(peer):
    peer.replies = [stream({"error": {"message": "The parser failed", "code": 400}}), stream(ANSWER)]
    assert (await ask(peer.model)).text == "да"


@pytest.mark.parametrize("choices", [{"choices": []}, {"choices": None}, {}])
async def test_the_event_with_the_usage_needs_no_choices(peer, choices):
    peer.replies = [stream(ANSWER, choices | {"usage": {"prompt_tokens": 7, "completion_tokens": 1}})]
    reply = await ask(peer.model)
    assert (reply.text, reply.usage_metadata["total_tokens"]) == ("да", 8)


async def test_retry_after_may_be_a_date(peer):
    later = {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}
    peer.replies = [web.Response(status=429, headers=later) for _ in range(2)]
    with pytest.raises(ServerFailure) as failure:
        await ask(peer.model)
    assert failure.value.retry_after > 3600


async def test_vectors_are_matched_by_index_and_empty_or_uneven_ones_are_refused(peer):
    def vectors(*by_index):
        return {"data": [{"index": n, "embedding": each} for n, each in enumerate(by_index)][::-1]}

    peer.replies = [vectors([], []), vectors([2, 0], [0, 3]), vectors([1], [1, 2]), vectors([1], [1, 2])]
    assert await peer.model.embed(["а", "б"]) == [[1, 0], [0, 1]]
    with pytest.raises(ServerFailure, match="model_garbled"):
        await peer.model.embed(["а", "б"])


async def test_a_call_from_a_second_event_loop_is_refused_and_spoils_nothing(peer):
    """As from a graph's plain function that runs the model with `asyncio.run`."""
    peer.replies = [stream(ANSWER), stream(ANSWER)]
    (stray,) = await asyncio.gather(asyncio.to_thread(asyncio.run, ask(peer.model)), return_exceptions=True)
    assert (await ask(peer.model)).text == "да"
    assert "another event loop" in str(stray)
