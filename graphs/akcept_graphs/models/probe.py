"""A trial of the model at the customer's site, one layer at a time, for `akcept doctor`."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import closing
from typing import NamedTuple
from urllib.parse import urlsplit

from langchain_core.messages import BaseMessage, HumanMessage, ToolMessage

from akcept_graphs.models.history import repaired
from akcept_graphs.models.model import Model
from akcept_graphs.models.problems import ServerFailure
from akcept_graphs.models.request import Question, Toolset
from akcept_graphs.models.server import Server
from akcept_security.errors import Problem

_CONNECT_SECONDS = 10
_SESSION = "akcept-doctor"
_CHECK_FUNCTION = {
    "name": "get_check_word",
    "description": "Возвращает контрольное слово для города.",
    "parameters": {
        "type": "object",
        "properties": {"city": {"type": "string", "description": "Название города"}},
        "required": ["city"],
    },
}


class Finding(NamedTuple):
    layer: str
    ok: bool
    detail: str


class _Failed(Exception):
    """The message tells an administrator what to look at."""


async def probe(model: Model) -> AsyncIterator[Finding]:
    """Each server's layers, up to the first that fails. Nothing is retried, and no fallback hides a fault."""
    for server in model.servers:
        trial = _Trial(server)
        layers: dict[str, Callable[[], Awaitable[str]]] = {
            "connection": trial.connection,
            "TLS": trial.tls,
            "sign-in": trial.sign_in,
            "model name": trial.model_name,
            "streaming": trial.streaming,
            "function round trip": trial.function_round_trip,
        }
        if server.role == "main" and model.settings.embeddings:
            layers["embeddings"] = lambda: _embeddings(model)
        for layer, check in layers.items():
            name = layer if server.role == "main" else f"fallback {layer}"
            finding = await _finding(name, check, model.settings.deadline.total_seconds())
            yield finding
            if not finding.ok:
                break


async def _finding(layer: str, check: Callable[[], Awaitable[str]], seconds: float) -> Finding:
    try:
        async with asyncio.timeout(seconds):
            return Finding(layer, True, await check())
    except TimeoutError:
        detail = "no answer before the deadline"
    except _Failed as failure:
        detail = str(failure)
    except ServerFailure as failure:
        detail = failure.reason
    except Problem as problem:
        detail = problem.text.en
    return Finding(layer, False, detail)


async def _embeddings(model: Model) -> str:
    (vector,) = await model.embed(["проверка"])
    return f"{model.settings.embeddings} gives {len(vector)} dimensions"


class _Trial:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._settings = server.settings
        address = urlsplit(self._settings.url)
        self._secure = address.scheme == "https"
        self._host, self._port = address.hostname, address.port or (443 if self._secure else 80)
        self._listed: list[str] = []

    async def _connect(self, tls: ssl.SSLContext | None) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        async with asyncio.timeout(_CONNECT_SECONDS):
            return await asyncio.open_connection(self._host, self._port, ssl=tls)

    async def connection(self) -> str:
        try:
            _, writer = await self._connect(None)
        except OSError as error:
            raise _Failed(
                f"cannot reach {self._host}:{self._port}: {error.strerror or 'no answer'}"
            ) from None
        writer.close()
        return f"{self._host}:{self._port} accepts connections"

    async def tls(self) -> str:
        if not self._secure:
            return "not used: the address is plain http"
        try:
            reader, writer = await self._connect(self._settings.tls.context())
            with closing(writer):
                version: str = writer.get_extra_info("ssl_object").version()
                # In TLS 1.3 a server refuses a client's certificate only after the handshake.
                writer.write(f"HEAD / HTTP/1.1\r\nHost: {self._host}\r\n\r\n".encode())
                if not await reader.read(1):
                    raise ConnectionResetError
        except ssl.SSLCertVerificationError as error:
            problem = f"the server's certificate is not trusted ({error.verify_message})"
            raise _Failed(f"{problem}; check tls.ca_file and the host name") from None
        except OSError as error:
            cause = getattr(error, "reason", None) or type(error).__name__
            advice = "check that it speaks TLS, and tls.cert_file if it wants a client certificate"
            raise _Failed(f"the server broke off the handshake ({cause}); {advice}") from None
        return f"{version}, certificate trusted"

    async def sign_in(self) -> str:
        await self._server.sign_in.token()
        try:
            listing = await self._server.fetch("/models")
            self._listed = [str(each["id"]) for each in listing["data"]]
        except ServerFailure as failure:
            # Some installations have no list of models; the next layer tries the model itself.
            if failure.code == "model_sign_in":
                raise _Failed(f"{failure.reason}; check auth") from None
        except (TypeError, LookupError):
            pass
        return f"auth kind {self._settings.auth.kind} is not refused"

    async def model_name(self) -> str:
        name = self._settings.name
        if name in self._listed:
            return f"{name} is on the server's list"
        try:
            await self._server.answer(Question([HumanMessage("Привет")]), _SESSION, lambda _: None)
        except ServerFailure as failure:
            offered = f"it offers {', '.join(self._listed)}" if self._listed else "check the path in url"
            raise _Failed(f"{name}: {failure.reason}; {offered}") from None
        return f"{name} answers"

    async def streaming(self) -> str:
        pieces: list[str] = []
        question = Question([HumanMessage("Перечисли числа от одного до тридцати словами.")])
        reply = await self._server.answer(question, _SESSION, pieces.append)
        model = reply.response_metadata["model_name"]
        if self._settings.stream == "never":
            return f"turned off; {model} answers in one piece"
        if (count := sum(map(bool, pieces))) == 1:
            return f"{model} answered, but in one piece: a proxy may be buffering the stream"
        return f"{model} answered in {count} pieces"

    async def function_round_trip(self) -> str:
        tools, name = Toolset([_CHECK_FUNCTION]), "get_check_word"
        history: list[BaseMessage] = [HumanMessage("Узнай контрольное слово для Казани и назови его.")]
        reply = await self._server.answer(Question(history, tools, name), _SESSION, lambda _: None)
        if not reply.tool_calls or "city" not in reply.tool_calls[0]["args"]:
            raise _Failed("the model made no valid call to the function that it was told to call")
        history += [reply, ToolMessage('{"word": "маяк"}', tool_call_id=reply.tool_calls[0]["id"])]
        reply = await self._server.answer(Question(repaired(history), tools), _SESSION, lambda _: None)
        if "маяк" not in reply.text.lower():
            raise _Failed("the model called the function, but its answer did not use the result")
        return "the model called a function and used its result"
