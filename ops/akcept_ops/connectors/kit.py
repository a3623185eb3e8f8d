"""A pytest kit that proves one write tool against a test copy of its system. Never aim it at a live one.

Subclass `ConnectorProof` in a test file. The kit puts a relay between the connector and the system, and
breaks the connection at the worst moments. It needs no database and no pytest plug-in.
"""

import asyncio
import secrets
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from typing import ClassVar
from uuid import uuid4

from akcept_graphs.connectors.building import build_connector
from akcept_graphs.connectors.configured import ConfiguredConnector
from akcept_ops.connectors.relay import Relay, relay_to
from akcept_ops.settings import load_settings
from akcept_security.gate.argument_schema import ArgumentSchema
from akcept_security.gate.arguments import with_value
from akcept_security.gate.contract import Arguments, Caller, Receipt, Refusal
from akcept_security.identity.actor import Person

_REQUESTER, _SIGNER = (
    Person(uuid4(), f"akcept-kit-{role}", role, frozenset()) for role in ("requester", "signer")
)
_CALLER = Caller(_REQUESTER, (_REQUESTER, _SIGNER))


class ConnectorProof(ABC):
    config: ClassVar[Path]
    # As the policy names it: `bank.createPayment`.
    tool: ClassVar[str]

    @abstractmethod
    def arguments(self) -> Arguments:
        """A call that the system will accept."""

    @abstractmethod
    def effects(self) -> int:
        """How many such operations the system has carried out so far. Ask the system, not the connector."""

    def test_checks_change_nothing_and_one_call_has_one_effect(self) -> None:
        async def scenario(trial: _Trial) -> None:
            receipt = await trial.execute()
            await trial.expect_effects(1, "one call")
            _require(receipt.effective, "the receipt of an accepted call says that it had no effect")
            await trial.expect_found()

        self._run(scenario)

    def test_a_key_that_was_never_sent_is_not_found(self) -> None:
        async def scenario(trial: _Trial) -> None:
            await trial.execute()
            trial.key = trial.tool.key_from(secrets.token_bytes(32))
            found = trial.tool.can_look_up and await trial.look_up()
            _require(not found, "the look-up found an operation under a key that was never sent")

        self._run(scenario)

    def test_a_lost_reply_is_neither_a_refusal_nor_a_reason_to_send_again(self) -> None:
        async def scenario(trial: _Trial) -> None:
            trial.relay.intercept = trial.has_had_effect
            try:
                await trial.execute()
            except Refusal:
                _require(False, "the call took effect, yet the connector reported a definite refusal")
            except Exception:
                trial.relay.intercept = None
            else:
                _require(False, "the reply was lost, yet the connector reported success")
            _require(trial.relay.sent_after_loss == 0, "the connector sent again after the reply was lost")
            await trial.expect_effects(1, "a call whose reply was lost")
            await trial.expect_found()

        self._run(scenario)

    def test_a_repeated_key_has_no_second_effect_where_that_is_promised(self) -> None:
        async def scenario(trial: _Trial) -> None:
            await trial.execute()
            if trial.tool.deduplicates:  # Otherwise the gate never repeats a key.
                (again,) = await asyncio.gather(trial.execute(), return_exceptions=True)
                _require(not isinstance(again, Refusal), "a repeat was reported as a definite refusal")
            await trial.expect_effects(1, "a repeated key, with `deduplicates` set,")

        self._run(scenario)

    def test_after_a_crash_a_new_process_finds_the_operation_by_its_key(self) -> None:
        async def scenario(trial: _Trial) -> None:
            sending = asyncio.create_task(trial.execute())

            async def crash() -> bool:
                return await trial.has_had_effect() and sending.cancel()

            trial.relay.intercept = crash
            await asyncio.wait([sending])
            _require(sending.cancelled(), "the call ended before the system showed its effect")
            trial.relay.intercept = None
            await trial.restart()
            await trial.expect_found()
            await trial.expect_effects(1, "a call that a crash interrupted")

        self._run(scenario)

    def _run(self, scenario: Callable[[_Trial], Awaitable[None]]) -> None:
        async def main() -> None:
            async with self._trial() as trial:
                await trial.expect_effects(0, "validating and previewing")
                await scenario(trial)

        asyncio.run(main())

    @asynccontextmanager
    async def _trial(self) -> AsyncIterator[_Trial]:
        name, _, tool = self.tool.partition(".")
        settings = load_settings(self.config).connectors[name]
        _require(settings.url is not None, "the kit breaks connections, so the connector needs a `url`")
        async with relay_to(settings) as (relay, relayed):
            trial = _Trial(lambda: build_connector(name, relayed), relay, self.effects)
            async with aclosing(trial):
                await trial.prepare(tool, self.arguments())
                yield trial


class _Trial:
    def __init__(
        self, build: Callable[[], ConfiguredConnector], relay: Relay, count: Callable[[], int]
    ) -> None:
        self._build, self.relay, self._count = build, relay, count
        self._connector = build()

    async def prepare(self, name: str, given: Arguments) -> None:
        self._before = await asyncio.to_thread(self._count)
        tools = {tool.name: tool for tool in await self._connector.tools()}
        _require(name in tools, f"{name} is off: {self._connector.faults.get(name, 'it is not listed')}")
        self.tool = tools[name]
        self.key = self.tool.key_from(secrets.token_bytes(32))
        self._arguments = await self._connector.validate(name, ArgumentSchema(self.tool).check(given))
        for consent in (await self._connector.preview(name, self._arguments, _CALLER)).consents_needed:
            self._arguments = with_value(self._arguments, consent, True)

    async def restart(self) -> None:
        await self._connector.close()
        self._connector = self._build()
        await self._connector.tools()

    async def execute(self) -> Receipt:
        return await self._connector.execute(self.tool.name, self._arguments, self.key, _CALLER)

    async def look_up(self) -> Receipt | None:
        return await self._connector.look_up(self.tool.name, self._arguments, self.key, _CALLER)

    async def has_had_effect(self) -> bool:
        return await asyncio.to_thread(self._count) > self._before

    async def expect_effects(self, expected: int, what: str) -> None:
        effects = await asyncio.to_thread(self._count) - self._before
        _require(effects == expected, f"{what} had {effects} effects, not {expected}")

    async def expect_found(self) -> None:
        if self.tool.can_look_up:
            _require(await self.look_up() is not None, "the look-up does not find the operation by its key")

    async def aclose(self) -> None:
        await self._connector.close()


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)
