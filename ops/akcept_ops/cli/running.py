"""How a command gets its settings and runs its asynchronous work."""

import gc
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from akcept_security.errors import SetupError

if TYPE_CHECKING:
    from akcept_ops.settings import Settings
    from akcept_ops.storage import Storage
    from akcept_service.services import Services


Config = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", envvar="AKCEPT_CONFIG", help="By default ./akcept.yaml."),
]


@contextmanager
def lasting() -> Iterator[None]:
    """For large imports. What they make lives until the exit, so the collector need never walk it."""
    gc.disable()
    try:
        from akcept_security.importing import deferred_models

        with deferred_models():
            yield
    finally:
        gc.freeze()
        gc.enable()


def run[Result](work: Callable[[], Awaitable[Result]]) -> Result:
    """SIGTERM unwinds the work as Ctrl-C does, so an embedded PostgreSQL is never left behind."""
    import asyncio
    import signal

    import psycopg
    import uvloop

    async def main() -> Result:
        task = asyncio.ensure_future(work())
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        return await task

    try:
        return uvloop.run(main())
    except asyncio.CancelledError:
        raise typer.Exit(128 + signal.SIGTERM) from None
    except psycopg.errors.InsufficientPrivilege as error:
        raise SetupError(f"PostgreSQL refused: {error.diag.message_primary}.") from None
    except psycopg.OperationalError as error:
        raise SetupError(f"The database stopped answering ({type(error).__name__}).") from None


def with_settings[Result](config: Path | None, work: Callable[[Settings], Awaitable[Result]]) -> Result:
    with lasting():
        from akcept_ops.logs import configure_logging
        from akcept_ops.settings import load_settings

    settings = load_settings(config)
    configure_logging(settings.logs)
    return run(lambda: work(settings))


def with_storage[Result](config: Path | None, work: Callable[[Storage], Awaitable[Result]]) -> Result:
    """For work on the database alone: it starts sooner, and works while a connector is down."""
    with lasting():
        from akcept_ops.storage import open_storage

    async def opened(settings: Settings) -> Result:
        async with open_storage(settings) as storage:
            return await work(storage)

    return with_settings(config, opened)


def with_services[Result](config: Path | None, work: Callable[[Services], Awaitable[Result]]) -> Result:
    async def wired(settings: Settings) -> Result:
        with lasting():
            from akcept_ops.wiring import wire

        async with wire(settings, working=False) as services:
            return await work(services)

    return with_settings(config, wired)
