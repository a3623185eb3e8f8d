"""Sign-in to the stand-in. The secrets are public: it guards nothing."""

import base64
import secrets
import time
from collections import OrderedDict
from uuid import UUID

from starlette.requests import Request
from starlette.responses import JSONResponse

from akcept_ops.sandbox.model.conversation import Rejection
from akcept_ops.sandbox.model.faults import Faults

CREDENTIALS = base64.b64encode(b"sandbox-client:sandbox-secret").decode()
SCOPE = "GIGACHAT_API_CORP"
USER = "sandbox"
PASSWORD = "sandbox-password"
TOKEN = "sandbox-token"

_TOKEN_LIFE_SECONDS = 1800
_MAX_TOKENS = 10_000


class Accounts:
    def __init__(self, faults: Faults, *, required: bool) -> None:
        self._faults = faults
        self._required = required
        self._expiries: OrderedDict[str, float] = OrderedDict()

    def check(self, request: Request) -> None:
        header = request.headers.get("authorization")
        if header == f"Bearer {TOKEN}" or (header is None and not self._required):
            return
        expiry = self._expiries.get(header or "")
        if expiry is None:
            raise Rejection(401, "Unauthorized")
        if expiry < time.time():
            raise Rejection(401, "Token has expired")

    def expire_all(self) -> None:
        self._expiries = OrderedDict.fromkeys(self._expiries, 0.0)

    async def oauth(self, request: Request) -> JSONResponse:
        try:
            version = UUID(request.headers.get("rquid", "")).version
        except ValueError:
            version = None
        if version != 4:
            return JSONResponse({"code": 1, "message": "RqUID must be a uuid4"}, 400)
        scope = (await request.form()).get("scope")
        if not scope:
            return JSONResponse({"code": 5, "message": "scope is empty"}, 400)
        if request.headers.get("authorization") != f"Basic {CREDENTIALS}":
            return JSONResponse({"code": 6, "message": "the credentials are unknown"}, 401)
        if scope != SCOPE:
            return JSONResponse({"code": 7, "message": "the scope does not match the key"}, 400)
        return self._issue(short=False)

    async def password(self, request: Request) -> JSONResponse:
        pair = base64.b64encode(f"{USER}:{PASSWORD}".encode()).decode()
        if request.headers.get("authorization") != f"Basic {pair}":
            raise Rejection(401, "Unauthorized")
        return self._issue(short=True)

    def _issue(self, *, short: bool) -> JSONResponse:
        faults = self._faults.meet("", signing_in=True)
        if fault := faults.get("sign_in_status"):
            raise Rejection(int(fault.value or 500), "Sign-in failed")
        life = float(faults["token_life"].value or 0) if "token_life" in faults else _TOKEN_LIFE_SECONDS
        token, expiry = secrets.token_urlsafe(), time.time() + life
        self._expiries[f"Bearer {token}"] = expiry
        if len(self._expiries) > _MAX_TOKENS:
            self._expiries.popitem(last=False)
        stamp = int(expiry if "expiry_in_seconds" in faults else expiry * 1000)
        if short or "short_token" in faults:
            return JSONResponse({"tok": token, "exp": stamp})
        return JSONResponse({"access_token": token, "expires_at": stamp})
