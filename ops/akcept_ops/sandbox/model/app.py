"""The stand-in's routes: GigaChat under /v1, the OpenAI dialect under /openai/v1, switches under /control."""

import re
import zlib
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any
from uuid import uuid4

import orjson
from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from akcept_ops.sandbox.model.accounts import Accounts
from akcept_ops.sandbox.model.completions import Delivery, instead_of_reply, overflow
from akcept_ops.sandbox.model.conversation import JSON, Rejection, tokens_in
from akcept_ops.sandbox.model.directives import decide
from akcept_ops.sandbox.model.faults import Fault, Faults
from akcept_ops.sandbox.model.protocols import BAD_JSON, read_gigachat, read_openai
from akcept_ops.sandbox.model.replies import Completion

CHAT_MODELS = ("GigaChat", "GigaChat-2", "GigaChat-2-Pro", "GigaChat-2-Max", "GigaChat-3-Ultra")
EMBEDDING_MODELS = ("Embeddings",)
EMBEDDING_DIMENSIONS = 1024
MAX_EMBEDDING_TOKENS = 514
MAX_RECORDED = 2000
MAX_RECORDED_BYTES = 64 * 1024 * 1024

type Handler = Callable[[Request], Awaitable[Response]]


def create_app(
    *, require_sign_in: bool = False, chunk_pause: float = 0, context_tokens: int = 128_000
) -> Starlette:
    """`chunk_pause` is the seconds between chunks; with none, a reply leaves in one piece."""
    stand_in = _StandIn(require_sign_in, chunk_pause, context_tokens)
    api = stand_in.api
    routes = [
        Route("/api/v2/oauth", api(stand_in.accounts.oauth, public=True), methods=["POST"]),
        Route("/v1/token", api(stand_in.accounts.password, public=True), methods=["POST"]),
        Route("/v1/tokens/count", api(_count_tokens), methods=["POST"]),
        Route("/control/faults", stand_in.switch, methods=["POST", "DELETE"]),
        Route("/control/tokens", stand_in.expire_tokens, methods=["DELETE"]),
        Route("/control/requests", stand_in.recorded),
    ]
    for prefix in ("/v1", "/openai/v1"):
        routes += [
            Route(f"{prefix}/chat/completions", api(stand_in.chat), methods=["POST"]),
            Route(f"{prefix}/embeddings", api(_embed), methods=["POST"]),
            Route(f"{prefix}/models", api(_list_models)),
            Route(f"{prefix}/models/{{name}}", api(_show_model)),
        ]
    return Starlette(routes=routes)


class _StandIn:
    def __init__(self, require_sign_in: bool, chunk_pause: float, context_tokens: int) -> None:
        self._faults = Faults()
        self.accounts = Accounts(self._faults, required=require_sign_in)
        self._chunk_pause = chunk_pause
        self._context_tokens = context_tokens
        self._requests: deque[tuple[str, dict[str, str], bytes]] = deque()
        self._recorded_bytes = 0

    def api(self, handler: Handler, *, public: bool = False) -> Handler:
        async def endpoint(request: Request) -> Response:
            self._record(request, await request.body())
            try:
                if not public:
                    self.accounts.check(request)
                return await handler(request)
            except Rejection as rejection:
                return _error(request, rejection)
            except ValueError, TypeError, LookupError, AttributeError:
                return _error(request, Rejection(400, BAD_JSON))

        return endpoint

    def _record(self, request: Request, body: bytes) -> None:
        self._requests.append((request.scope["path"], dict(request.headers.items()), body))
        self._recorded_bytes += len(body)
        while len(self._requests) > MAX_RECORDED or self._recorded_bytes > MAX_RECORDED_BYTES:
            self._recorded_bytes -= len(self._requests.popleft()[2])

    async def chat(self, request: Request) -> Response:
        openai = _is_openai(request)
        body = orjson.loads(await request.body())
        _describe(body["model"], CHAT_MODELS)
        conversation = read_openai(body) if openai else read_gigachat(body)
        prompt_tokens = sum(4 + tokens_in(message.get("content") or "") for message in body["messages"])
        if prompt_tokens > self._context_tokens:
            raise overflow(openai=openai)
        active = self._faults.meet(conversation.text)
        if response := await instead_of_reply(request, active, self._faults, openai=openai):
            return response
        with_usage = body.get("stream_options", {}).get("include_usage", False)
        completion = Completion(
            decide(conversation, active), body["model"], prompt_tokens, active, openai, with_usage
        )
        headers = {
            "x-request-id": "always-the-same" if "same_request_id" in active else str(uuid4()),
            "x-session-id": request.headers.get("x-session-id") or str(uuid4()),
        }
        return Delivery(
            completion, self._faults, headers, stream=bool(body.get("stream")), pause=self._chunk_pause
        )

    async def switch(self, request: Request) -> Response:
        if request.method == "DELETE":
            self._faults.clear(request.query_params.get("marker"))
            return Response(status_code=204)
        try:
            self._faults.add(Fault.model_validate_json(await request.body()))
        except ValidationError as error:
            return JSONResponse({"message": str(error)}, 422)
        return Response(status_code=204)

    async def expire_tokens(self, request: Request) -> Response:
        self.accounts.expire_all()
        return Response(status_code=204)

    async def recorded(self, request: Request) -> Response:
        """The latest requests, oldest first; with `marker`, those whose body contains it."""
        marker = request.query_params.get("marker", "").encode()
        items = [
            {"path": path, "headers": headers, "body": _readable(body)}
            for path, headers, body in self._requests
            if marker in body
        ]
        return JSONResponse({"items": items})


def _readable(body: bytes) -> Any:
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError:
        return body.decode(errors="replace")


def _is_openai(request: Request) -> bool:
    return "/openai/" in request.scope["path"]


def _error(request: Request, rejection: Rejection) -> Response:
    body: JSON = {"status": rejection.status, "message": rejection.message}
    if _is_openai(request):
        body = {"error": {"code": rejection.status, "message": rejection.message}}
    return JSONResponse(body, rejection.status, rejection.headers)


def _describe(name: str, among: tuple[str, ...] = CHAT_MODELS + EMBEDDING_MODELS) -> JSON:
    if name not in among:
        raise Rejection(404, "No such model")
    kind = "chat" if name in CHAT_MODELS else "embedder"
    return {"id": name, "object": "model", "owned_by": "akcept-sandbox", "type": kind}


async def _list_models(request: Request) -> Response:
    return JSONResponse(
        {"object": "list", "data": [_describe(name) for name in CHAT_MODELS + EMBEDDING_MODELS]}
    )


async def _show_model(request: Request) -> Response:
    return JSONResponse(_describe(request.path_params["name"]))


async def _inputs(request: Request, models: tuple[str, ...]) -> tuple[str, list[str]]:
    body = orjson.loads(await request.body())
    _describe(body["model"], models)
    return body["model"], [body["input"]] if isinstance(body["input"], str) else body["input"]


async def _count_tokens(request: Request) -> Response:
    _, texts = await _inputs(request, CHAT_MODELS)
    return JSONResponse(
        [{"object": "tokens", "tokens": tokens_in(text), "characters": len(text)} for text in texts]
    )


async def _embed(request: Request) -> Response:
    model, texts = await _inputs(request, EMBEDDING_MODELS)
    data = []
    for index, text in enumerate(texts):
        if (tokens := tokens_in(text)) > MAX_EMBEDDING_TOKENS:
            raise Rejection(
                413, f"Tokens limit exceeded for index {index}: {tokens} (max {MAX_EMBEDDING_TOKENS})"
            )
        usage = {"prompt_tokens": tokens}
        data.append({"object": "embedding", "index": index, "embedding": _vector(text), "usage": usage})
    return Response(
        orjson.dumps({"object": "list", "model": model, "data": data}), media_type="application/json"
    )


def _vector(text: str) -> list[float]:
    """Counts of word beginnings: texts that share words are close. Like GigaChat's, it is not normalised."""
    vector = [0.0] * EMBEDDING_DIMENSIONS
    for word in re.findall(r"\w+", text.lower()) or [""]:
        vector[zlib.crc32(word[:5].encode()) % EMBEDDING_DIMENSIONS] += 3.0
    return vector
