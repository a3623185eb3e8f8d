"""An HTTP relay on loopback that can lose a reply."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import ClientSession, web
from yarl import URL

from akcept_graphs.connectors.settings import ConnectorSettings
from akcept_ops.listening import LOOPBACK, Address, address_of, bind
from akcept_security.egress import http_session

_PER_HOP = {"host", "connection", "content-length", "transfer-encoding", "content-encoding"}


class Relay:
    def __init__(self, origin: URL, session: ClientSession) -> None:
        self._origin, self._session = origin, session
        # Asked once each reply is in hand. If it says yes, the connection is cut instead.
        self.intercept: Callable[[], Awaitable[bool]] | None = None
        self._lost: tuple[str, str] | None = None
        self.sent_after_loss = 0

    async def forward(self, request: web.BaseRequest) -> web.StreamResponse:
        line = request.method, request.raw_path
        self.sent_after_loss += self.intercept is not None and line == self._lost
        async with self._session.request(
            request.method,
            URL(f"{self._origin}{request.raw_path}", encoded=True),
            headers=[pair for pair in request.headers.items() if pair[0].lower() not in _PER_HOP],
            data=await request.read() or None,
            allow_redirects=False,
        ) as reply:
            body = await reply.read()
        if self.intercept and not self._lost and await self.intercept() and request.transport:
            self._lost = line
            request.transport.abort()
        headers = [pair for pair in reply.headers.items() if pair[0].lower() not in _PER_HOP]
        return web.Response(status=reply.status, headers=headers, body=body)


@asynccontextmanager
async def relay_to(settings: ConnectorSettings) -> AsyncIterator[tuple[Relay, ConnectorSettings]]:
    """The relay, and the same settings with their `url` pointing at it. The relay does the TLS."""
    url, listener = URL(settings.url or ""), bind(Address(LOOPBACK, 0))
    tls = settings.write_tls or settings.tls
    async with http_session(tls, timeout=settings.timeout.total_seconds(), reuse=False) as session:
        relay = Relay(url.origin(), session)
        runner = web.ServerRunner(web.Server(relay.forward, handler_cancellation=True), shutdown_timeout=0.1)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        try:
            yield relay, settings.model_copy(update={"url": f"http://{address_of(listener)}{url.raw_path}"})
        finally:
            await runner.cleanup()
