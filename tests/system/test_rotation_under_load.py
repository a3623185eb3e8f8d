"""The whole rotation from the command line, while people chat on two replicas and an operation waits."""

import asyncio
import itertools
import shutil
import subprocess
from uuid import uuid4

from akcept_security.sealing.keyring import Keyring
from akcept_security.storage.database import connect
from tests.harness.orders import ask_for_order
from tests.harness.server import AKCEPT, environment_with


async def test_rotation_under_chat_load_loses_nothing(new_server, postgres, sandbox, tmp_path):
    keyring = shutil.copy(postgres.keyring_file, tmp_path / "keyring")
    old = Keyring.load(keyring).newest
    settings = {"keyring": str(keyring), "limits": {"messages_per_minute": 100_000}}
    async with new_server(settings) as server, server.replica() as replica:
        employee, operator, officer = [
            await server.user(role) for role in ("employee", "operator", "security")
        ]
        operation = await ask_for_order(employee)
        await employee.approve(operation)
        head = await officer.json("/audit/head")
        for _ in range(30):
            async with server.database.transaction() as tx:
                for _ in range(50):
                    idle = server.keys.create(tx, uuid4(), "thread", None)
        said, rotated = {}, asyncio.Event()

        async def chat(first, second):
            for n in itertools.count():
                thread = await first.new_thread()
                said[thread] = [f"один {n}", f"два {n}"]
                for client, text in zip((second, first), said[thread], strict=True):
                    assert (await client.say(thread, f"/say {text}")).answer == text
                if rotated.is_set():
                    return
                await asyncio.sleep(0.1)

        async def keys(*command):
            done = await server.cli("keys", *command)
            assert done.returncode == 0, done.stderr

        async def kill_a_rewrap_midway():
            command = [*AKCEPT, "keys", "rewrap", "--config", server.config]
            rewrap = await asyncio.create_subprocess_exec(
                *command, stdout=subprocess.PIPE, env=environment_with()
            )
            async for line in rewrap.stdout:
                if line.startswith(b"Rewrapped"):
                    rewrap.kill()
                    break
            assert await rewrap.wait() < 0

        async with asyncio.TaskGroup() as load:
            load.create_task(chat(employee, employee.at(replica)))
            load.create_task(chat(employee.at(replica), employee))
            await keys("rotate")
            async with await connect(server.database_url) as other, other.transaction():
                # While one row is locked, the rewrap cannot finish before it is killed.
                await other.execute("SELECT FROM data_keys WHERE id = %s FOR UPDATE", (idle.id,))
                await kill_a_rewrap_midway()
            await keys("rewrap")
            await keys("retire", old)
            rotated.set()

        await replica.stop()
        await server.restart()
        assert old not in Keyring.load(keyring).keys
        for thread, texts in said.items():
            assert [
                each["text"] for each in await employee.messages(thread) if each["role"] == "assistant"
            ] == texts
        await operator.approve(operation)
        await employee.until(operation, "succeeded")
        assert len(await sandbox.broker.effects(employee.name)) == 1
        assert (await officer.post("/audit/verifications", json=head)).json()["intact"]
