"""What the stand-in broker and bank share: keyed effects, look-up, faults and the control endpoints.

A marker scopes a fault or a condition to the requests whose arguments or requester contain it.
"""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal
from urllib.parse import unquote

import orjson
from fastapi import FastAPI, Request, Response
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from akcept_ops.sandbox.books import Books, Record

MAX_MARKERS = 1000
NO_TELEMETRY: Any = dict.fromkeys(("tracing", "metrics", "logs", "operation_spans", "auto_configure"), False)


class Conditions(BaseModel):
    """The state of the world. A change names only what it changes."""

    model_config = ConfigDict(extra="forbid")

    marker: str = ""
    deduplicate: bool = False
    # What a requester's account starts with.
    cash: Decimal = Decimal(3_000_000)
    # The broker's.
    hours: Literal["always", "exchange", "closed"] = "always"
    prices: dict[str, Decimal] = Field(default_factory=dict)
    qualified: bool = False
    lots_per_fill: int = Field(default=100, ge=1)
    # The bank's: seconds until a draft is signed in the bank. None means never.
    signs_after: float | None = 30


class Fault(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Literal[
        "refuse",
        "error_before",
        "hang_before",
        "redirect",
        "lose_reply",
        "error_after",
        "hang",
        "garbage",
        "look_up_down",
        "reads_down",
    ]
    marker: str = ""
    # None means until it is removed. Removing a fault also ends its hangs.
    times: int | None = Field(default=None, ge=1)
    seconds: float = Field(default=60, le=600)


@dataclass
class Rejection(Exception):
    code: str
    message: str
    status: int = 400


@dataclass(frozen=True)
class Call:
    owner: str
    arguments: Record
    conditions: Conditions


class Target(ABC):
    """A stand-in for a customer's system. No real money or securities are behind it."""

    title: str
    # The path that takes operations, and the prefix of their numbers.
    collection: str
    prefix: str

    def __init__(self, conditions: Conditions, state_file: Path | None) -> None:
        self.books = Books(state_file)
        self._conditions = conditions
        self._scoped: dict[str, Record] = {}
        self._faults: deque[tuple[Fault, asyncio.Event]] = deque(maxlen=MAX_MARKERS)
        self._requests: deque[str] = deque(maxlen=10_000)

    @abstractmethod
    def reads(self) -> dict[str, Callable[[Call], Any]]: ...

    @abstractmethod
    def accept(self, call: Call, account: Record) -> Record:
        """Change the account and return the operation's first state, or raise `Rejection`."""

    @abstractmethod
    def advance(self, effect: Record, account: Record, conditions: Conditions) -> None:
        """Bring an accepted operation up to date."""

    @abstractmethod
    def cancel(self, effect: Record, account: Record) -> None: ...

    def account(self, owner: str, conditions: Conditions) -> Record:
        return self.books.accounts.get(owner) or {"owner": owner, "cash": str(conditions.cash)}

    def app(self) -> FastAPI:
        app = FastAPI(title=self.title, openapi_url=None, telemetry=NO_TELEMETRY)
        # Plain routes: these run in every benchmark, on the same cores as the service.
        app.router.add_route(self.collection, self._write, ["POST"])
        app.router.add_route(f"{self.collection}/by-key/{{key}}", self._look_up)
        for path, read in self.reads().items():
            app.router.add_route(path, self._reader(read))
        app.get("/")(lambda: {"stand_in": True, "title": self.title})
        app.get("/control/effects")(self._effects)
        app.post("/control/effects/{key}/cancel")(self._cancel)
        app.post("/control/conditions")(self._set_conditions)
        app.post("/control/faults")(self._add_fault)
        app.delete("/control/faults")(self._remove_faults)
        return app

    def _reader(self, read: Callable[[Call], Any]) -> Callable[[Request], Awaitable[Response]]:
        async def answer(request: Request) -> Response:
            owner, arguments = _requester(request), dict(request.query_params)
            text = _text(owner, arguments)
            if self._take_fault(text, lambda kind: kind == "reads_down")[0]:
                return _failure(503)
            try:
                return _json(read(Call(owner, arguments, self._conditions_for(text))))
            except Rejection as rejection:
                return _rejected(rejection)

        return answer

    async def _write(self, request: Request) -> Response:
        owner, key = _requester(request), request.headers.get("idempotency-key", "")
        try:
            arguments = orjson.loads(await request.body())
        except orjson.JSONDecodeError:
            return _rejected(Rejection("malformed", "The body is not JSON."))
        text = _text(owner, arguments)
        self._requests.append(text)
        fault, lifted = self._take_fault(text, lambda kind: not kind.endswith("_down"))
        match fault.kind if fault else None:
            case "refuse":
                return _rejected(Rejection("refused", "The stand-in was told to refuse."))
            case "error_before":
                return _failure(503)
            case "redirect":
                return Response(status_code=307, headers={"Location": request.url.path})
            case "hang_before" if fault:
                await _hang(fault, lifted)
        try:
            effect = self._effect(Call(owner, arguments, self._conditions_for(text)), key, request)
        except Rejection as rejection:
            return _rejected(rejection)
        match fault.kind if fault else None:
            case "lose_reply":
                # ASGI cannot reset a connection. A promised body that never comes makes the server drop it.
                return _CutShort()
            case "error_after":
                return _failure(500)
            case "garbage":
                return Response(b"<html>\xff Gateway says hello", media_type="application/json")
            case "hang" if fault:
                await _hang(fault, lifted)
        return _json(_public(effect))

    def _effect(self, call: Call, key: str, request: Request) -> Record:
        if not key:
            raise Rejection("malformed", "Idempotency-Key is required.")
        if call.conditions.deduplicate and (first := self.books.find(key)):
            return first
        account = self.account(call.owner, call.conditions)
        try:
            state = self.accept(call, account)
        except ValidationError as error:
            raise Rejection("malformed", str(error)) from None
        number = self.books.received + 1
        effect = state | {
            "number": number,
            "reference": f"{self.prefix}-{number:06}",
            "key": key,
            "arguments": call.arguments,
            "requester": call.owner,
            "signers": [
                unquote(name) for name in request.headers.get("x-akcept-signers", "").split(",") if name
            ],
        }
        self.advance(effect, account, call.conditions)
        self.books.save(effect, account)
        return effect

    async def _look_up(self, request: Request) -> Response:
        effect = self.books.find(request.path_params["key"])
        text = _text(effect["requester"], effect["arguments"]) if effect else _requester(request)
        if self._take_fault(text, lambda kind: kind == "look_up_down")[0]:
            return _failure(503)
        if not effect:
            return _rejected(Rejection("not_found", "Nothing was received under this key.", 404))
        conditions, before = self._conditions_for(text), dict(effect)
        account = self.account(effect["requester"], conditions)
        self.advance(effect, account, conditions)
        if effect != before:
            self.books.save(effect, account)
        return _json(_public(effect))

    def _conditions_for(self, text: str) -> Conditions:
        conditions = self._conditions
        for marker, changes in self._scoped.items():
            if marker in text:
                conditions = conditions.model_copy(update=changes)
        return conditions

    def _take_fault(
        self, text: str, applies: Callable[[str], bool]
    ) -> tuple[Fault | None, asyncio.Event | None]:
        for fault, lifted in self._faults:
            if fault.times != 0 and fault.marker in text and applies(fault.kind):
                fault.times = fault.times and fault.times - 1
                return fault, lifted
        return None, None

    async def _effects(self, marker: str = "") -> Record:
        """The operations carried out, and how many requests to make one arrived."""
        effects = self.books.effects.values()
        items = [effect for effect in effects if marker in _text(effect["requester"], effect["arguments"])]
        return {"items": items, "requests": sum(marker in text for text in self._requests)}

    async def _cancel(self, key: str) -> Response:
        if not (effect := self.books.find(key)):
            return _failure(404)
        account = self.account(effect["requester"], self._conditions)
        self.cancel(effect, account)
        self.books.save(effect, account)
        return _json(_public(effect))

    async def _set_conditions(self, change: Conditions) -> None:
        changes = {name: getattr(change, name) for name in change.model_fields_set}
        if not change.marker:
            self._conditions = self._conditions.model_copy(update=changes)
            return
        self._scoped[change.marker] = self._scoped.pop(change.marker, {}) | changes
        if len(self._scoped) > MAX_MARKERS:
            del self._scoped[next(iter(self._scoped))]

    async def _add_fault(self, fault: Fault) -> None:
        self._faults.append((fault, asyncio.Event()))

    async def _remove_faults(self, marker: str = "") -> None:
        for entry in [entry for entry in self._faults if marker in ("", entry[0].marker)]:
            self._faults.remove(entry)
            entry[1].set()


class _CutShort(Response):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": [(b"content-length", b"100")]})


async def _hang(fault: Fault, lifted: asyncio.Event | None) -> None:
    waiting = asyncio.create_task((lifted or asyncio.Event()).wait())
    await asyncio.wait([waiting], timeout=fault.seconds)
    waiting.cancel()


def _requester(request: Request) -> str:
    return unquote(request.headers.get("x-akcept-requester", ""))


def _text(owner: str, arguments: Any) -> str:
    return f"{owner} {orjson.dumps(arguments).decode()}"


def _public(effect: Record) -> Record:
    private = ("number", "key", "arguments", "requester", "signers")
    return {name: value for name, value in effect.items() if name not in private}


def _json(data: Any, status: int = 200) -> Response:
    return Response(orjson.dumps(data, default=str), status, media_type="application/json")


def _failure(status: int) -> Response:
    return _json({"code": "failure"}, status)


def _rejected(rejection: Rejection) -> Response:
    return _json({"code": rejection.code, "message": rejection.message}, rejection.status)
