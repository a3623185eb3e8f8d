"""Calls to connectors that change nothing. Each has a deadline, and returns only what can be stored."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import structlog
from pydantic import TypeAdapter

from akcept_security.errors import Text, Unavailable
from akcept_security.gate.arguments import amount_of, plain
from akcept_security.gate.catalogue import Catalogue, GatedTool
from akcept_security.gate.contract import Arguments, Caller, Money, Preview, Receipt, Refusal
from akcept_security.gate.settings import GateSettings

log = structlog.get_logger()


_PAUSES = (0.1, 0.5)
_MAX_RECEIPT_BYTES = 64 * 1024
_MAX_SENTENCE = 2000
_PREVIEW, _RECEIPT = TypeAdapter(Preview), TypeAdapter(Receipt)


class Targets:
    def __init__(self, catalogue: Catalogue, settings: GateSettings) -> None:
        self._catalogue = catalogue
        self._seconds = settings.read_within.total_seconds()

    async def canonical(self, tool: GatedTool, given: object) -> Arguments:
        arguments = tool.schema.check(given)
        connector = self._catalogue.connector(tool)
        return plain(await self._ask(tool, lambda: connector.validate(tool.tool.name, arguments)))

    async def preview(
        self, tool: GatedTool, arguments: Arguments, caller: Caller
    ) -> tuple[Preview, Money | None]:
        """The connector's preview, and the amount that tiers and limits judge."""
        stated = amount_of(tool.tool, arguments)

        async def ask() -> Preview:
            preview = await self._catalogue.connector(tool).preview(tool.tool.name, plain(arguments), caller)
            return _PREVIEW.validate_json(_PREVIEW.dump_json(preview))

        preview = await self._ask(tool, ask)
        amount = preview.amount or stated
        if amount is None and tool.tool.amount_field:
            raise Refusal(
                "amount_unknown", "Сумму операции определить нельзя.", "The amount cannot be computed."
            )
        return preview, amount

    async def read(self, tool: GatedTool, arguments: Arguments, caller: Caller) -> Any:
        return await self._ask(
            tool, lambda: self._catalogue.connector(tool).read(tool.tool.name, arguments, caller)
        )

    async def look_up(
        self, tool: GatedTool, arguments: Arguments, key: str, caller: Caller
    ) -> Receipt | None:
        async with asyncio.timeout(self._seconds):
            found = await self._catalogue.connector(tool).look_up(tool.tool.name, arguments, key, caller)
        return None if found is None else storable(found)

    async def _ask[Reply](self, tool: GatedTool, call: Callable[[], Awaitable[Reply]]) -> Reply:
        """Repeats after a passing fault, within one deadline for all attempts."""
        deadline = asyncio.get_running_loop().time() + self._seconds
        failure = unreachable(tool.connector_name)
        for pause in (*_PAUSES, None):
            try:
                async with asyncio.timeout_at(deadline):
                    return await call()
            except Refusal:
                raise
            except Exception as error:
                log.warning("connector_failed", tool=tool.name, error=type(error).__name__)
                if isinstance(error, Unavailable) and error.retry_after:
                    failure, pause = error, pause and error.retry_after
            if pause is None or asyncio.get_running_loop().time() + pause >= deadline:
                break
            await asyncio.sleep(pause)
        raise failure


def unreachable(connector: str) -> Unavailable:
    return Unavailable(
        "connector_unavailable",
        f"Система {connector} не отвечает. Повторите позже.",
        f"The system {connector} does not answer. Try again later.",
        retry_after=5,
    )


def _storable(text: object) -> str:
    return str(text)[:_MAX_SENTENCE].encode(errors="replace").decode()


def cut(text: Text) -> Text:
    return Text(_storable(text.ru), _storable(text.en))


def storable(receipt: Receipt) -> Receipt:
    """An effect that has happened must be recorded, even if the data that came with it cannot be."""
    status = cut(receipt.status)
    reference = None if receipt.reference is None else _storable(receipt.reference)
    try:
        stored = _RECEIPT.dump_json(
            Receipt(status, reference, dict(receipt.data), receipt.final, receipt.effective)
        )
        if len(stored) <= _MAX_RECEIPT_BYTES:
            return _RECEIPT.validate_json(stored)
    except ValueError, TypeError:
        log.warning("receipt_data_unreadable")
    return Receipt(status, reference, {}, receipt.final, receipt.effective)
