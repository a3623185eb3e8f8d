"""`akcept knowledge` beside a running service."""

import os
import pty
import subprocess
import sys

from tests.harness.documents import found
from tests.harness.markers import new_marker
from tests.harness.server import environment_with


async def test_a_folder_is_synced_shared_and_found_at_once(server, tmp_path):
    group, folder = new_marker(), tmp_path / new_marker()
    member, other = await server.user(groups=frozenset([group])), await server.user()
    folder.mkdir()
    (folder / "Отпуск.txt").write_bytes("Отпуск длится 28 дней".encode("cp1251"))
    (folder / "Скан.jpg").write_bytes(b"\xff\xd8\xff\xe0")

    first = await server.cli("knowledge", "sync", folder, "--group", group)

    assert (first.returncode, first.stdout) == (
        1,
        f"{folder.name}: 1 added, 0 replaced, 0 unchanged, 0 deleted, 1 failed.\n",
    )
    assert "Скан.jpg: not read. This is a scan" in first.stderr
    assert [len(await found(person, "отпуска")) for person in (member, other)] == [1, 0]

    (folder / "Скан.jpg").unlink()
    second = await server.cli("knowledge", "sync", folder)
    assert (second.returncode, "1 unchanged, 1 deleted" in second.stdout) == (0, True)
    assert await found(member, "отпуска")

    assert (await server.cli("knowledge", "share", folder.name, "--user", other.name)).returncode == 0
    assert [len(await found(person, "отпуска")) for person in (member, other)] == [0, 1]
    assert "no collection named" in (await server.cli("knowledge", "share", "нет", "--everyone")).stderr


def test_a_terminal_shows_a_progress_bar(server, tmp_path):
    for n in range(3):
        (tmp_path / f"{n}.txt").write_text("Some text")
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "akcept_ops", "knowledge", "sync", tmp_path, "--config", server.config]

    subprocess.run(command, stderr=terminal, stdout=subprocess.DEVNULL, env=environment_with(), check=True)

    assert b"3/3" in os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
