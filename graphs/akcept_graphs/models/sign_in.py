"""The bearer token for a model server: read from a file, or fetched through the GigaChat SDK and renewed."""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from pathlib import Path

import httpx

from akcept_graphs.models.problems import ServerFailure
from akcept_graphs.models.settings import ServerSettings
from akcept_security.errors import SetupError
from akcept_security.settings import read_secret

_RENEW_EARLY_SECONDS = 60
# Calls that queued behind a refused sign-in share its answer, or a wrong password would lock the account.
_REFUSAL_STANDS_SECONDS = 5
_YEAR_5000_IN_SECONDS = 10**11
_MAX_REPLY_BYTES = 1024 * 1024


class _Bounded(httpx.AsyncByteStream):
    def __init__(self, stream: httpx.AsyncByteStream) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            if (size := size + len(chunk)) > _MAX_REPLY_BYTES:
                raise SetupError(f"the sign-in server's reply is over {_MAX_REPLY_BYTES // 2**20} MB")
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


async def _bound(response: httpx.Response) -> None:
    """The SDK reads a reply whole, however long it is."""
    assert isinstance(response.stream, httpx.AsyncByteStream)
    response.stream = _Bounded(response.stream)


class SignIn:
    def __init__(self, settings: ServerSettings) -> None:
        self._settings = settings
        auth = settings.auth
        self._secret_file = auth.token_file or auth.credentials_file or auth.password_file
        secret = self._secret(self._secret_file) if self._secret_file else None
        self._token = secret if auth.kind == "token" else None
        self._renew_at = math.inf if auth.kind in ("none", "token") else 0.0
        self._lock = asyncio.Lock()
        self._failure: ServerFailure | None = None
        self._failed_at = 0.0

    async def token(self) -> str | None:
        asked_at = time.monotonic()
        if asked_at >= self._renew_at:
            async with self._lock:
                if asked_at >= self._renew_at:
                    await self._renew(asked_at)
        return self._token

    def refused(self, token: str | None) -> None:
        """The server did not take this token, so the next call needs another."""
        if self._secret_file and token == self._token:
            self._renew_at = 0.0

    async def _renew(self, asked_at: float) -> None:
        if failure := self._failure:
            stands = 0 if failure.passing else _REFUSAL_STANDS_SECONDS
            if asked_at < self._failed_at + stands:
                raise ServerFailure(failure.code, failure.reason, passing=failure.passing)
        try:
            self._token, expires = await self._fetch()
        except ServerFailure as error:
            self._failure, self._failed_at = error, time.monotonic()
            raise
        self._failure = None
        # Servers give the expiry in seconds or in milliseconds.
        life = (expires if expires < _YEAR_5000_IN_SECONDS else expires / 1000) - time.time()
        # A token that looks dead on arrival means that the clocks differ: use it until it is refused.
        self._renew_at = (
            time.monotonic() + max(life - _RENEW_EARLY_SECONDS, life / 2) if life > 0 else math.inf
        )

    async def _fetch(self) -> tuple[str, int]:
        from gigachat.api.auth import auth_async, token_async
        from gigachat.exceptions import ResponseError

        settings, auth = self._settings, self._settings.auth
        assert self._secret_file
        try:
            # Read anew each time, so that a rotated secret needs no restart.
            secret = self._secret(self._secret_file)
            if auth.kind == "token":
                return secret, 0
            # The SDK's own client would obey GIGACHAT_* and proxy variables, and drop the client certificate.
            async with httpx.AsyncClient(
                base_url=settings.url,
                verify=settings.tls.context(),
                timeout=settings.silence.total_seconds(),
                trust_env=False,
                # Unpacked, so that the bytes which are counted are those which are kept.
                headers={"Accept-Encoding": "identity"},
                event_hooks={"response": [_bound]},
            ) as client:
                if auth.url and auth.scope:
                    granted = await auth_async(client, url=auth.url, credentials=secret, scope=auth.scope)
                    return granted.access_token, granted.expires_at
                issued = await token_async(client, user=auth.user or "", password=secret)
                return issued.tok, issued.exp
        except ResponseError as error:
            passing = error.status_code == 429 or error.status_code >= 500
            reason = f"the sign-in server answered HTTP {error.status_code}"
        except httpx.HTTPError as error:
            passing, reason = True, f"the sign-in server cannot be reached ({type(error).__name__})"
        except ValueError, TypeError, LookupError:
            passing, reason = True, "the sign-in server's reply holds no token"
        except SetupError as error:
            passing, reason = False, str(error)
        raise ServerFailure("model_unavailable" if passing else "model_sign_in", reason, passing=passing)

    def _secret(self, path: Path) -> str:
        secret = read_secret(path)
        if self._settings.auth.kind != "password" and not (secret.isascii() and secret.isprintable()):
            raise SetupError(f"The secret file {path} must hold one line of Latin letters, digits and signs.")
        return secret
