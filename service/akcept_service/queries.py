"""A blank value in a query means that it is not given, since a form sends all of its fields."""

from starlette.types import ASGIApp, Receive, Scope, Send


class WithoutBlanks:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if query := scope.get("query_string"):
            scope["query_string"] = b"&".join(pair for pair in query.split(b"&") if pair.partition(b"=")[2])
        await self._app(scope, receive, send)
