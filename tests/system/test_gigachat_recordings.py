"""Real traffic, recorded by ai-forever/gigachat (MIT): our client reads it, our stand-in matches it."""

import json
import math
import os
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import httpx
import pytest
import yaml
from langchain_core.messages import HumanMessage
from pydantic import BaseModel
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from akcept_graphs.models.model import Model
from akcept_graphs.models.problems import ServerFailure
from akcept_graphs.models.settings import ModelSettings
from akcept_ops.sandbox.model import accounts
from tests.harness.chat_model import as_chat
from tests.harness.model import on_loopback, running_model

RECORDINGS = [
    "chat_model_not_found",
    "chat_parse_json_schema",
    "chat_response_format_json_schema",
    "chat_simple",
    "embeddings_multiple",
    "embeddings_single",
    "get_model",
    "get_model_not_found",
    "get_models",
    "stream_simple",
    "tokens_count_multiple",
    "tokens_count_single",
]


def recording(name):
    file = Path(os.environ["AKCEPT_OUTSIDE_DATA"]) / "gigachat" / f"test_{name}.yaml"
    return yaml.safe_load(file.read_text(encoding="utf-8"))["interactions"]


def replay(exchange):
    request, response = exchange["request"], exchange["response"]
    headers = {"content-type": response["headers"]["Content-Type"][0]}
    reply = Response(response["body"]["string"], response["status"]["code"], headers)
    return Route(urlsplit(request["uri"]).path, reply, methods=[request["method"]])


@pytest.fixture
def replaying(tmp_path):
    @asynccontextmanager
    async def replaying(name):
        (tmp_path / "key").write_text(accounts.CREDENTIALS)
        async with on_loopback(Starlette(routes=[replay(each) for each in recording(name)])) as address:
            oauth = {
                "url": f"http://{address}/api/v2/oauth",
                "credentials_file": tmp_path / "key",
                "scope": "S",
            }
            values = {
                "url": f"http://{address}/api/v1",
                "name": "GigaChat",
                "auth": {"kind": "oauth", **oauth},
            }
            model = Model(ModelSettings.model_validate(values | {"embeddings": "Embeddings", "retries": 0}))
            try:
                yield model
            finally:
                await model.close()

    return replaying


@pytest.mark.parametrize(
    ("name", "start", "end", "written"),
    [("chat_simple", "Hello", "o.", 3), ("stream_simple", "$1", "числом три.", 42)],
)
async def test_a_recorded_reply_is_read(replaying, name, start, end, written):
    async with replaying(name) as model:
        reply = await model.complete([HumanMessage("q")], session_id="s")
    assert reply.content.startswith(start) and reply.content.endswith(end)
    assert (reply.usage_metadata["input_tokens"], reply.usage_metadata["output_tokens"]) == (19, written)
    assert reply.response_metadata["model_name"] == "GigaChat:2.0.28.2"


@pytest.mark.parametrize("name", ["chat_parse_json_schema", "chat_response_format_json_schema"])
async def test_recorded_structured_output_is_read(replaying, name):
    class Out(BaseModel):
        answer: str
        n: int

    async with replaying(name) as model:
        assert await as_chat(model).with_structured_output(Out).ainvoke("q") == Out(answer="ok", n=3)


@pytest.mark.parametrize(("name", "count"), [("embeddings_single", 1), ("embeddings_multiple", 2)])
async def test_recorded_embeddings_are_normalised(replaying, name, count):
    async with replaying(name) as model:
        vectors = await model.embed(["text"] * count)
    assert [(len(vector), round(math.hypot(*vector), 6)) for vector in vectors] == [(1024, 1)] * count


async def test_a_recorded_unknown_model_is_a_fault_of_the_settings(replaying):
    async with replaying("chat_model_not_found") as model:
        with pytest.raises(ServerFailure, match="model_misconfigured"):
            await model.complete([HumanMessage("q")], session_id="s")


def shape(value):
    """Keys and types, without values. Neighbours of one shape in a list count once."""
    if isinstance(value, dict):
        return {key: shape(item) for key, item in value.items()}
    if isinstance(value, list):
        shapes = [shape(item) for item in value]
        return [each for index, each in enumerate(shapes) if not index or each != shapes[index - 1]]
    return type(value).__name__


def body_shape(text):
    if not text.startswith("data: "):
        return shape(json.loads(text))
    *events, done, rest = text.split("\n\n")
    return shape([json.loads(event.removeprefix("data: ")) for event in events]), done, rest


@pytest.mark.parametrize("name", RECORDINGS)
async def test_the_stand_in_answers_a_recorded_request_in_the_recorded_shape(name):
    sign_in, exchange = recording(name)
    request, real = exchange["request"], exchange["response"]
    async with (
        running_model(require_sign_in=True) as control,
        aclosing(httpx.AsyncClient(base_url=control.url, trust_env=False)) as http,
    ):
        key = {"Authorization": f"Basic {accounts.CREDENTIALS}", "RqUID": str(uuid4())}
        token = await http.post("/api/v2/oauth", headers=key, data={"scope": accounts.SCOPE})
        reply = await http.request(
            request["method"],
            urlsplit(request["uri"]).path.removeprefix("/api"),
            content=request["body"],
            headers={"Authorization": f"Bearer {token.json()['access_token']}"},
        )
    assert body_shape(token.text) == body_shape(sign_in["response"]["body"]["string"])
    assert reply.status_code == real["status"]["code"]
    assert reply.headers["content-type"].split(";")[0] == real["headers"]["Content-Type"][0].split(";")[0]
    assert body_shape(reply.text) == body_shape(real["body"]["string"])
