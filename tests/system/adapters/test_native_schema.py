"""Schemathesis on the native API: no 5xx, and no reply that its own schema does not describe."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from akcept_security.identity.actor import BUILT_IN_ROLES
from tests.harness.orders import ask_for_order

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
# Two streams that never end, and the call that would end the session of the run itself.
LEFT_OUT = "^/api/v1/(threads/{id}/events|operations/events|sessions/current)$"
# The same inputs every time. Another value here looks further.
SEED = os.environ.get("SCHEMATHESIS_SEED", "1")


async def real_things(server, user) -> dict[str, str]:
    """Random ids only ever meet 404. These lead into the code behind that check."""
    operation, thread = await ask_for_order(user), await user.new_thread()
    await user.say(thread, "Привет")
    upload = await user.post("/knowledge/notes/documents", files={"file": ("a.txt", "Текст документа")})
    schedule = await user.post("/schedules", json={"text": "Сводка", "cron": "0 9 1 1 *"})
    colleague = await server.user("employee")
    return {
        "operations/{id}": operation["id"],
        "threads/{id}": thread,
        "documents/{id}": upload.raise_for_status().json()["id"],
        "schedules/{id}": schedule.raise_for_status().json()["id"],
        "people/{id}": str(colleague.person.id),
    }


@pytest.mark.parametrize("phase", ["coverage", "fuzzing"])
async def test_no_server_error_and_no_mismatch_with_the_schema(new_server, tmp_path, phase):
    async with new_server({"limits": {"messages_per_minute": 10**6}}) as server:
        user = await server.user(*BUILT_IN_ROLES)
        config = "".join(
            f"[[operations]]\ninclude-path-regex = {json.dumps(path)}\nexclude-method = 'DELETE'\n"
            f"parameters = {{ 'path.id' = '{id}' }}\n"
            for path, id in (await real_things(server, user)).items()
        )
        (tmp_path / "schemathesis.toml").write_text(config)
        command = [
            *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/v1/openapi.json"),
            *("--header", f"Authorization: Bearer {user.token}", "--checks", CHECKS, "--phases", phase),
            *("--seed", SEED, "--max-examples", "15", "--generation-database", "none"),
            *("--exclude-path-regex", LEFT_OUT, "--request-timeout", "60", "--max-redirects", "0"),
            *("--suppress-health-check", "all", "--continue-on-failure", "--no-color"),
        ]
        run = await asyncio.to_thread(subprocess.run, command, cwd=tmp_path, capture_output=True, text=True)

        print(
            run.stdout,
            run.stderr,
            *(line for line in server.logs().splitlines() if '"error"' in line),
            sep="\n",
        )
        assert run.returncode == 0
        assert (await user.get("/me")).is_success, "the run lost its session, and went on meeting only 401"
