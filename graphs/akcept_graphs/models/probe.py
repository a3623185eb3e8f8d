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
from akcept_security.errors import Problem, Text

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
    """It tells an administrator what to look at."""

    def __init__(self, ru: str, en: str) -> None:
        self.text = Text(ru, en)


async def probe(model: Model, language: str = "en") -> AsyncIterator[Finding]:
    """Each server's layers, up to the first that fails. Nothing is retried, and no fallback hides a fault."""
    for server in model.servers:
        trial = _Trial(server)
        layers: dict[str, Callable[[], Awaitable[Text]]] = {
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
            ok, text = await _tried(check, model.settings.deadline.total_seconds())
            yield Finding(name, ok, text.in_language(language))
            if not ok:
                break


async def _tried(check: Callable[[], Awaitable[Text]], seconds: float) -> tuple[bool, Text]:
    try:
        async with asyncio.timeout(seconds):
            return True, await check()
    except TimeoutError:
        return False, Text("нет ответа в срок", "no answer before the deadline")
    except ServerFailure as failure:
        return False, Text(f"сервер не дал годного ответа ({failure.reason})", failure.reason)
    except (_Failed, Problem) as failure:
        return False, failure.text


async def _embeddings(model: Model) -> Text:
    (vector,) = await model.embed(["проверка"])
    name, size = model.settings.embeddings, len(vector)
    return Text(f"{name} даёт векторы размерности {size}", f"{name} gives {size} dimensions")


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

    async def connection(self) -> Text:
        try:
            _, writer = await self._connect(None)
        except OSError as error:
            raise _Failed(
                f"нет соединения с {self._host}:{self._port} ({error.strerror or 'нет ответа'})",
                f"cannot reach {self._host}:{self._port}: {error.strerror or 'no answer'}",
            ) from None
        writer.close()
        return Text(
            f"{self._host}:{self._port} принимает соединения",
            f"{self._host}:{self._port} accepts connections",
        )

    async def tls(self) -> Text:
        if not self._secure:
            return Text("не используется: адрес начинается с http", "not used: the address is plain http")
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
            raise _Failed(
                f"нет доверия к сертификату ({error.verify_message}); проверьте tls.ca_file и имя узла",
                f"{problem}; check tls.ca_file and the host name",
            ) from None
        except OSError as error:
            cause = getattr(error, "reason", None) or type(error).__name__
            advice = "check that it speaks TLS, and tls.cert_file if it wants a client certificate"
            raise _Failed(
                f"сервер прервал рукопожатие ({cause}); проверьте, включён ли на нём TLS, и tls.cert_file",
                f"the server broke off the handshake ({cause}); {advice}",
            ) from None
        return Text(f"{version}, сертификат доверенный", f"{version}, certificate trusted")

    async def sign_in(self) -> Text:
        await self._server.sign_in.token()
        try:
            listing = await self._server.fetch("/models")
            self._listed = [str(each["id"]) for each in listing["data"]]
        except ServerFailure as failure:
            # Some installations have no list of models; the next layer tries the model itself.
            if failure.code == "model_sign_in":
                raise _Failed(
                    f"вход не удался ({failure.reason}); проверьте auth", f"{failure.reason}; check auth"
                ) from None
        except TypeError, LookupError:
            pass
        kind = self._settings.auth.kind
        return Text(f"способ входа {kind} не отклонён", f"auth kind {kind} is not refused")

    async def model_name(self) -> Text:
        name = self._settings.name
        if name in self._listed:
            return Text(f"{name} есть в списке сервера", f"{name} is on the server's list")
        try:
            await self._server.answer(Question([HumanMessage("Привет")]), _SESSION, lambda _: None)
        except ServerFailure as failure:
            names = ", ".join(self._listed)
            ru = f"на сервере есть {names}" if names else "проверьте путь в url"
            en = f"it offers {names}" if names else "check the path in url"
            raise _Failed(
                f"{name} не отвечает ({failure.reason}); {ru}", f"{name}: {failure.reason}; {en}"
            ) from None
        return Text(f"{name} отвечает", f"{name} answers")

    async def streaming(self) -> Text:
        pieces: list[str] = []
        question = Question([HumanMessage("Перечисли числа от одного до тридцати словами.")])
        reply = await self._server.answer(question, _SESSION, pieces.append)
        model = reply.response_metadata["model_name"]
        if self._settings.stream == "never":
            return Text(f"выключена; {model} отвечает целиком", f"turned off; {model} answers in one piece")
        if (count := sum(map(bool, pieces))) == 1:
            return Text(
                f"ответ {model} пришёл целиком: возможно, прокси буферизует поток",
                f"{model} answered, but in one piece: a proxy may be buffering the stream",
            )
        return Text(f"частей в ответе {model}: {count}", f"{model} answered in {count} pieces")

    async def function_round_trip(self) -> Text:
        tools, name = Toolset([_CHECK_FUNCTION]), "get_check_word"
        history: list[BaseMessage] = [HumanMessage("Узнай контрольное слово для Казани и назови его.")]
        reply = await self._server.answer(Question(history, tools, name), _SESSION, lambda _: None)
        if not reply.tool_calls or "city" not in reply.tool_calls[0]["args"]:
            raise _Failed(
                "модель не вызвала как следует функцию, которую ей велели вызвать",
                "the model made no valid call to the function that it was told to call",
            )
        history += [reply, ToolMessage('{"word": "маяк"}', tool_call_id=reply.tool_calls[0]["id"])]
        reply = await self._server.answer(Question(repaired(history), tools), _SESSION, lambda _: None)
        if "маяк" not in reply.text.lower():
            raise _Failed(
                "модель вызвала функцию, но не использовала её результат",
                "the model called the function, but its answer did not use the result",
            )
        return Text(
            "модель вызвала функцию и использовала её результат",
            "the model called a function and used its result",
        )
