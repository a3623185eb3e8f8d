"""Looking at a request's body in a middleware without taking it from the route."""

from starlette.requests import ClientDisconnect
from starlette.types import Message, Receive


async def read_ahead(receive: Receive, enough: int) -> tuple[bytes, bool, Receive]:
    """The beginning of the body, whether more follows, and a `receive` that gives the body from its start."""
    head, more = bytearray(), True
    while more and len(head) < enough:
        message = await receive()
        if message["type"] != "http.request":
            raise ClientDisconnect
        head += message.get("body", b"")
        more = message.get("more_body", False)
    body = bytes(head)
    unread: list[Message] = [{"type": "http.request", "body": body, "more_body": more}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return body, more, receive_again
