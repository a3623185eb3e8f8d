"""A real MCP server, as people write them: optional parameters, no annotations, missing descriptions."""

import os
from typing import Annotated

from mcp.server.mcpserver import Context, Elicit, MCPServer, Resolve
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel


class Sure(BaseModel):
    yes: bool


def are_you_sure() -> Elicit[Sure]:
    return Elicit("Really delete everything?", Sure)


def help_desk():
    server, tickets = MCPServer("help desk", log_level="CRITICAL"), []

    @server.tool()
    async def search(words: str, limit: int | None = None, extra: dict | None = None):
        return {"words": words, "limit": limit, "extra": extra}

    @server.tool()
    async def open_ticket(title: str, request_id: str | None = None, cost: float | None = None) -> dict:
        """Открыть заявку в поддержку."""
        if title == "refuse":
            raise ToolError("The queue is closed")
        tickets.append({"id": len(tickets) + 1, "title": title, "request_id": request_id, "cost": cost})
        if title == "crash":
            raise RuntimeError
        return tickets[-1]

    @server.tool()
    async def find_tickets(request_id: str) -> list[dict]:
        return [ticket for ticket in tickets if ticket["request_id"] == request_id]

    @server.tool()
    async def close_ticket(number: int, confirm: bool = False) -> dict:
        return {"closed": confirm}

    @server.tool()
    async def wipe(sure: Annotated[Sure, Resolve(are_you_sure)]) -> str:
        tickets.clear()
        return "wiped"

    @server.tool()
    async def surroundings(context: Context) -> dict:
        return {"pid": os.getpid(), "variables": dict(os.environ), "headers": dict(context.headers or {})}

    @server.tool()
    async def flood() -> str:
        return "x" * 200_000

    return server, tickets


if __name__ == "__main__":
    help_desk()[0].run()
