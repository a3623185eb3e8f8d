"""The JavaScript SDK's React hook, on which agent-chat-ui is built, against a real server."""

import asyncio
import json
import os
import subprocess
from pathlib import Path

from tests.harness.adapters import operations_of, token_of

HERE = Path(__file__).parent


async def test_the_hook_chats_edits_regenerates_and_cannot_approve(server):
    assert (HERE / "node_modules").exists(), f"run `npm ci` in {HERE}"
    employee = await server.user("employee")
    # Nothing else, so that no variable turns on LangChain's tracing.
    env = {"PATH": os.environ["PATH"], "TOKEN": await token_of(server, employee)}
    command = ["node", HERE / "chat_ui.mjs", f"{server.url}/langgraph"]

    run = await asyncio.to_thread(
        subprocess.run, command, env=env, capture_output=True, text=True, timeout=120
    )

    assert run.returncode == 0, run.stderr
    seen, [operation] = json.loads(run.stdout), await operations_of(employee)
    assert seen["second"] == {"messages": ["/say раз", "раз", "/say два", "два"]}
    assert seen["edited"] == seen["regenerated"] == {"messages": ["/say раз", "раз", "/say три", "три"]}
    assert seen["ordered"]["interrupt"]["operation"] == operation["id"]
    assert "never approves" in seen["approved"]["error"] and operation["awaiting"] == ["requester"]
    assert (seen["title"], seen["joined"][:3]) == ("/say раз", ["metadata", "values", "values"])
