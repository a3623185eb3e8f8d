"""One process of the service, from its first connection to a drained stop."""

import asyncio
import gc
import resource
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace

import structlog
from prometheus_client import Gauge, make_asgi_app

from akcept_ops.awaiting_vault import wire_when_vault_answers
from akcept_ops.listening import address_of, bind, serving
from akcept_ops.settings import Settings
from akcept_service.app import create_app, create_probes
from akcept_service.demo import Demo
from akcept_service.services import Services

log = structlog.get_logger()

SERVING = Gauge("akcept_serving", "1, by the command that runs this process", ["command"])


async def serve(settings: Settings, *, executor: bool = False) -> None:
    with bind(settings.listen) as listener:
        async with running_service(settings, listener, executor=executor):
            await until_told_to_stop()


@asynccontextmanager
async def running_service(
    settings: Settings, listener: socket.socket, demo: Demo | None = None, *, executor: bool = False
) -> AsyncIterator[Services]:
    _allow_many_sockets()
    async with AsyncExitStack() as stack:
        services = replace(await wire_when_vault_answers(stack, settings, listener, executor), demo=demo)
        SERVING.labels("execute" if executor else "serve").set(1)
        if settings.metrics.listen:
            metrics_listener = stack.enter_context(bind(settings.metrics.listen))
            await stack.enter_async_context(serving(make_asgi_app(), metrics_listener, lifespan="off"))
        app = create_probes(services) if executor else create_app(services)
        # What exists now lives as long as the process, so the collector need not walk it again.
        gc.freeze()
        await stack.enter_async_context(
            serving(
                app,
                listener,
                # The application has no work for it, and FastAPI would analyse every route to learn that.
                lifespan="off",
                grace=settings.drain_within.total_seconds(),
                proxy_headers=bool(settings.trusted_proxies),
                forwarded_allow_ips=[str(network) for network in settings.trusted_proxies],
            )
        )
        log.info("serving", address=str(address_of(listener)))
        try:
            yield services
        finally:
            log.info("draining")
            services.stopping.set()
    log.info("stopped")


async def until_told_to_stop(announce: Callable[[], object] = lambda: None) -> None:
    """`announce` runs once a signal would be heard, since whoever reads it may answer with one."""
    told = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        # Under nohup a hang-up is ignored, and stays so.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, told.set)
    announce()
    await told.wait()


def _allow_many_sockets() -> None:
    """A chat takes two, and the usual soft limit is 1,024."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
