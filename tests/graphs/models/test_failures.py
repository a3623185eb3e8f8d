"""Retries, the fallback, the deadline and the limit on calls at once."""

import asyncio
import logging
import time
import traceback

import pytest
import structlog
from langchain_core.exceptions import ContextOverflowError
from langchain_core.messages import HumanMessage
from prometheus_client import REGISTRY

from akcept_graphs.models.problems import ContextOverflow, ServerFailure
from akcept_security.errors import SetupError
from tests.graphs.models.conftest import Heard
from tests.harness.model import ModelControl
from tests.harness.server import free_port

PAY = '/call pay {"amount": "5"}'


def ask(model, marker, text="/say раз два три четыре", listener=None):
    return model.complete([HumanMessage(f"{marker}\n{text}")], session_id="s", listener=listener)


def gauge(name):
    return REGISTRY.get_sample_value(f"akcept_model_calls_{name}", {"server": "main"})


async def test_a_connection_lost_after_the_call_gives_one_call(new_model, stand_in, kind, marker):
    await stand_in.fault("cut", marker, times=1)
    reply = await ask(new_model(kind), marker, PAY)
    assert [call["args"] for call in reply.tool_calls] == [{"amount": "5"}]
    assert len(await stand_in.requests(marker)) == 2


@pytest.mark.parametrize("fault", ["cut", "early_end", "error_event", "html", "empty", "status"])
async def test_a_failed_try_is_repeated_and_its_text_discarded(
    new_model, stand_in, kind, marker, heard, fault
):
    await stand_in.fault(fault, marker, times=2)
    await stand_in.fault("slow", marker, value=0.005)
    reply = await ask(new_model(kind), marker, listener=heard)
    assert reply.content == heard.text == "раз два три четыре"
    assert len(await stand_in.requests(marker)) == 3


@pytest.mark.parametrize(("fault", "resets"), [("early_end", 2), ("status", 0)])
async def test_a_listener_is_reset_only_after_it_heard_text(
    new_model, stand_in, marker, heard, fault, resets
):
    await stand_in.fault(fault, marker, times=2)
    await ask(new_model(), marker, listener=heard)
    assert heard.resets == resets


@pytest.mark.parametrize(
    ("status", "code", "tries"),
    [
        (400, "model_misconfigured", 1),
        (401, "model_sign_in", 1),
        (402, "model_quota", 1),
        (403, "model_sign_in", 1),
        (422, "model_misconfigured", 1),
        (429, "model_busy", 3),
        (500, "model_unavailable", 3),
    ],
)
async def test_only_a_passing_refusal_is_repeated(new_model, stand_in, marker, caplog, status, code, tries):
    await stand_in.fault("status", marker, value=status)
    caplog.set_level(logging.DEBUG)
    with structlog.testing.capture_logs() as logged, pytest.raises(ServerFailure, match=code) as failure:
        await ask(new_model(), marker)
    # The server's error quotes the request.
    assert (
        marker not in f"{logged}{caplog.text}{traceback.format_exception(failure.value)}{vars(failure.value)}"
    )
    assert len(await stand_in.requests(marker)) == tries


@pytest.mark.parametrize(("fault", "value"), [("overflow", None), ("status", 413)])
async def test_overflow_has_its_own_error(new_model, stand_in, kind, marker, fault, value):
    await stand_in.fault(fault, marker, value=value)
    with pytest.raises(ContextOverflow) as failure:
        await ask(new_model(kind), marker)
    assert isinstance(failure.value, ContextOverflowError)


async def test_a_redirect_is_not_followed(new_model, stand_in, marker):
    await stand_in.fault("redirect", marker, value=f"{stand_in.url}/v1/chat/completions", times=1)
    with pytest.raises(ServerFailure, match="model_misconfigured"):
        await ask(new_model(), marker)


async def test_retry_after_is_honoured_up_to_its_cap(new_model, stand_in, marker):
    await stand_in.fault("status", marker, value=429, retry_after=86400, times=1)
    started = time.monotonic()
    assert (await ask(new_model(max_retry_after="400ms", deadline="60s"), marker)).content
    assert time.monotonic() - started >= 0.39


async def test_the_deadline_covers_a_reply_that_trickles(new_model, stand_in, marker, heard):
    await stand_in.fault("slow", marker, value=0.02)
    with pytest.raises(ServerFailure, match="model_timeout"):
        await ask(new_model(deadline="200ms"), marker, "/chunks 9999", heard)
    assert heard.text == ""


@pytest.mark.parametrize("fault", ["hang", "stall"])
async def test_silence_ends_a_try(new_model, stand_in, marker, fault):
    await stand_in.fault(fault, marker)
    with pytest.raises(ServerFailure) as failure:
        await ask(new_model(silence="100ms", retries=0), marker)
    assert failure.value.reason == "the server fell silent"


@pytest.mark.parametrize("main", ["down", "unknown model", "cut"])
async def test_the_fallback_answers_when_the_main_model_cannot(new_model, stand_in, marker, heard, main):
    changes = {"down": {"url": f"http://127.0.0.1:{free_port()}/v1"}, "unknown model": {"name": "Gone"}}
    if main == "cut":
        await stand_in.fault("cut", marker, times=1)
    model = new_model(fallback=stand_in.settings("openai", name="GigaChat-2"), **changes.get(main, {}))
    reply = await ask(model, marker, listener=heard)
    assert (reply.response_metadata["model_name"], heard.text) == ("GigaChat-2", "раз два три четыре")


async def test_an_unreachable_model_is_named_as_such(new_model, marker):
    with pytest.raises(ServerFailure, match="model_unavailable") as failure:
        await ask(new_model(at=ModelControl(f"http://127.0.0.1:{free_port()}")), marker)
    assert "недоступна" in failure.value.text.ru


async def test_calls_past_the_limit_wait_and_a_cancelled_call_frees_its_place(
    new_model, stand_in, marker, eventually
):
    await stand_in.fault("hang", marker, times=2)
    model = new_model(concurrency=2)
    calls = [asyncio.create_task(ask(model, marker)) for _ in range(3)]
    await eventually(lambda: _arrived(stand_in, marker, 2))
    assert (gauge("in_flight"), gauge("waiting")) == (2, 1)
    calls[0].cancel()
    assert (await calls[2]).content
    await stand_in.clear(marker)
    assert (await calls[1]).content
    assert (gauge("in_flight"), gauge("waiting")) == (0, 0)


async def test_the_wait_for_a_place_is_bounded(new_model, stand_in, marker, eventually):
    await stand_in.fault("hang", marker)
    model = new_model(concurrency=1, queue_wait="20ms")
    first = asyncio.create_task(ask(model, marker))
    await eventually(lambda: stand_in.requests(marker))
    with pytest.raises(ServerFailure, match="model_busy"):
        await ask(model, marker)
    await stand_in.clear(marker)
    await first


async def test_streams_are_not_capped_at_a_hundred(new_model, stand_in, marker, eventually):
    await stand_in.fault("stall", marker)
    model = new_model()
    calls = asyncio.gather(*(ask(model, marker) for _ in range(150)))
    await eventually(lambda: _arrived(stand_in, marker, 150))
    await stand_in.clear(marker)
    assert {reply.content for reply in await calls} == {"раз два три четыре"}


async def test_very_many_streams_are_read_in_larger_pieces(new_model, stand_in, marker, monkeypatch):
    monkeypatch.setattr("akcept_graphs.models.server._READS_A_SECOND", 10)
    await stand_in.fault("slow", marker, value=0.005)
    model, listeners = new_model(), [Heard() for _ in range(3)]
    question = [HumanMessage(f"{marker}\n/chunks 40")]
    await asyncio.gather(*(model.complete(question, session_id="s", listener=each) for each in listeners))
    assert {each.text.strip() for each in listeners} == {" ".join(["слово"] * 40)}
    assert all(each.pieces < 20 for each in listeners)


async def _arrived(stand_in, marker, count):
    return len(await stand_in.requests(marker)) == count


async def test_embeddings_are_batched_ordered_and_normalised(new_model, stand_in, kind, marker):
    model = new_model(kind, embeddings="Embeddings", embeddings_batch=2)
    texts = [f"{word} {marker}" for word in ("отпуск", "платёж\x00\ud800", "отпуска", "склад", "договор")]
    vectors = await model.embed(texts)
    assert [sum(value**2 for value in vector) for vector in vectors] == pytest.approx([1] * 5)
    assert vectors[0] == vectors[2] != vectors[1]
    assert [len(request["body"]["input"]) for request in await stand_in.requests(marker)] == [2, 2, 1]
    with pytest.raises(ContextOverflow):
        await model.embed(["слово " * 1000])
    with pytest.raises(SetupError, match=r"model\.embeddings"):
        await new_model(kind).embed(texts)
