"""Argon2id, off the event loop and a few at a time, so that a flood of sign-ins cannot starve the chat."""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable

import argon2

from akcept_security.errors import Invalid, Unavailable

MIN_PASSWORD_LENGTH = 8
MAX_PASSWORD_LENGTH = 256
_AT_ONCE = 2
_MAX_WAITING = 200


class Passwords:
    def __init__(self) -> None:
        self._hasher = argon2.PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._waiting = 0

    async def hash(self, password: str) -> str:
        if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
            raise Invalid(
                "password_length",
                f"В пароле должно быть от {MIN_PASSWORD_LENGTH} до {MAX_PASSWORD_LENGTH} знаков.",
                f"A password has {MIN_PASSWORD_LENGTH} to {MAX_PASSWORD_LENGTH} characters.",
            )
        return await self._in_turn(lambda: self._hasher.hash(_as_bytes(password)))

    async def matches(self, stored: str | None, password: str) -> bool:
        return await self._in_turn(lambda: self._matches(stored, password))

    def _matches(self, stored: str | None, password: str) -> bool:
        if stored is None:
            # The same work as a real check: the time of the reply must not tell which names exist.
            self._hasher.hash(secrets.token_bytes())
            return False
        try:
            return self._hasher.verify(stored, _as_bytes(password))
        except argon2.exceptions.VerifyMismatchError:
            return False

    async def _in_turn[Result](self, work: Callable[[], Result]) -> Result:
        if self._waiting >= _MAX_WAITING:
            raise Unavailable(
                "sign_in_busy",
                "Сейчас слишком много попыток входа. Повторите через несколько секунд.",
                "Too many people are signing in. Try again in a few seconds.",
                retry_after=5,
            )
        self._waiting += 1
        try:
            async with self._slots:
                return await asyncio.to_thread(work)
        finally:
            self._waiting -= 1


def _as_bytes(password: str) -> bytes:
    # Keyboards differ in whether «й» is one character or two.
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
