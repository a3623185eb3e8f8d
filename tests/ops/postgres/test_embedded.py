import os
import pwd
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import psycopg
import pytest

from akcept_ops.postgres.embedded import EmbeddedPostgres, EmbeddedSettings
from akcept_ops.postgres.programs import fallback_programs
from akcept_security.errors import SetupError

QUICK = {"fsync": "off"}


def embedded(folder, **settings):
    return EmbeddedPostgres(EmbeddedSettings(data_dir=folder, **settings), QUICK)


def ask(url, sql):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchone()[0] if cursor.description else None


def postmaster(folder):
    return psutil.Process(int((folder / "postgres/postmaster.pid").read_text().split()[0]))


def is_up(url):
    return psycopg.pq.PGconn.ping(url.encode()) == psycopg.pq.Ping.OK


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Far too long for a socket's path, with awkward characters, under a folder closed to others."""
    closed = tmp_path_factory.mktemp("closed")
    closed.chmod(0o700)
    folder = closed / ("Мои данные, v2 " + "x" * 120) / "data"
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("LC_ALL", "xx_XX.KOI8-R")
        environment.setenv("PGDATA", "/nowhere")
        with embedded(folder) as server:
            ask(server.url(), "CREATE TABLE notes AS SELECT 'ёж' AS note")
    assert closed.stat().st_mode & 0o777 == 0o700
    return folder


def test_it_is_private_speaks_utf8_and_leaves_nothing_running(folder):
    with embedded(folder) as server:
        url, socket = server.url(), (folder / "socket").readlink()
        assert ask(url, "SELECT length(note) FROM notes") == 2
        assert ask(url, "SHOW listen_addresses") == ""
        assert ask(url, "SHOW is_superuser") == "off"
        assert socket.stat().st_mode & 0o777 == 0o700
        process = postmaster(folder)
        assert process.uids().effective != 0
    assert not process.is_running()
    assert not socket.parent.exists()


def test_the_last_user_stops_it_whoever_started_it(folder):
    starter = embedded(folder).__enter__()
    url = starter.url()
    with embedded(folder):
        pass
    assert is_up(url)
    with embedded(folder):
        starter.__exit__()
        assert is_up(url)
    assert not is_up(url)


def test_the_server_of_a_crashed_process_is_adopted_and_then_stopped(folder):
    program = (
        "import os, sys; from tests.ops.postgres.test_embedded import embedded;"
        "server = embedded(sys.argv[1]).__enter__(); os.kill(os.getpid(), 9)"
    )
    assert (
        subprocess.run([sys.executable, "-c", program, folder], cwd=Path(__file__).parents[3]).returncode
        == -9
    )
    orphan = postmaster(folder)
    with embedded(folder) as server:
        url = server.url()
        assert postmaster(folder) == orphan
    assert not is_up(url)


async def test_a_killed_server_comes_back_at_the_same_address(folder, eventually):
    with embedded(folder) as server:
        url = server.url()
        postmaster(folder).kill()
        await eventually(lambda: server.revive() or is_up(url))
        assert ask(url, "SELECT note FROM notes") == "ёж"


def test_it_starts_after_a_reboot_that_emptied_tmp(folder):
    with embedded(folder) as server:
        pid_file, socket = (folder / "postgres/postmaster.pid").read_text(), (folder / "socket").readlink()
        server.stop(signal.SIGQUIT)
    # The old process id now belongs to a live stranger.
    (folder / "postgres/postmaster.pid").write_text(f"{os.getpid()}\n" + pid_file.partition("\n")[2])
    (folder / "socket").symlink_to(socket)
    with embedded(folder) as server:
        assert ask(server.url(), "SELECT note FROM notes") == "ёж"


def test_a_command_that_cannot_see_the_socket_leaves_the_server_to_its_user(folder):
    with embedded(folder) as server:
        runtime = (folder / "socket").readlink().parent
        hidden = runtime.rename(runtime.with_suffix(".hidden"))
        with pytest.raises(SetupError, match="not in this /tmp"), embedded(folder):
            pass
        hidden.rename(runtime)
        assert is_up(server.url())


def test_a_copy_of_the_folder_gets_its_own_server(folder, tmp_path):
    with embedded(folder) as original:
        ask(original.url("akcept", user="postgres"), "CHECKPOINT")
        shutil.copytree(folder, tmp_path / "copy", symlinks=True)
        with embedded(tmp_path / "copy") as copy:
            ask(copy.url(), "DROP TABLE notes")
        assert ask(original.url(), "SELECT note FROM notes") == "ёж"


def test_data_of_a_version_that_is_not_installed_is_left_alone(tmp_path):
    (tmp_path / "postgres").mkdir()
    (tmp_path / "postgres/PG_VERSION").write_text("99\n")
    with pytest.raises(SetupError, match="PostgreSQL 99, which made this data"), embedded(tmp_path):
        pass
    assert [file.name for file in (tmp_path / "postgres").iterdir()] == ["PG_VERSION"]


def test_the_fallback_programs_work(tmp_path):
    with embedded(tmp_path, programs=fallback_programs()[0]) as server:
        assert ask(server.url(), "SELECT length('ёж')") == 2
        assert "pginstall" in postmaster(tmp_path).cmdline()[0]


def test_it_works_for_an_ordinary_user():
    """Root gives its rights up in a child process. For anybody else, the test is the same without that."""
    nobody = pwd.getpwnam("nobody")
    program = f"""
import os, sys
from tests.ops.postgres.test_embedded import ask, embedded, fallback_programs, shutil
programs = None
if os.geteuid() == 0:
    # Root's own virtual environment may be closed to others.
    package = fallback_programs()[0].parents[1]
    for part in (fallback_programs()[0].parent, package.with_suffix(".libs")):
        shutil.copytree(part, f"{{sys.argv[1]}}/{{part.relative_to(package.parent)}}")
    programs = f"{{sys.argv[1]}}/{{fallback_programs()[0].relative_to(package.parent)}}"
    os.chown(sys.argv[1], {nobody.pw_uid}, {nobody.pw_gid})
    os.setgid({nobody.pw_gid})
    os.setuid({nobody.pw_uid})
with embedded(sys.argv[1] + "/data", programs=programs) as server:
    print(os.geteuid(), ask(server.url(), "SELECT length('ёж')"))
"""
    with tempfile.TemporaryDirectory(dir="/tmp") as home:
        printed = subprocess.check_output(
            [sys.executable, "-c", program, home], cwd=Path(__file__).parents[3]
        )
    assert printed.split() == [str(os.geteuid() or nobody.pw_uid).encode(), b"2"]


def test_a_database_that_is_closed_to_the_user_is_not_called_missing(tmp_path):
    program = f"""
import os, sys
from tests.ops.postgres.test_embedded import embedded
if os.geteuid() == 0:
    os.setuid({pwd.getpwnam("nobody").pw_uid})
embedded(sys.argv[1]).exists()
"""
    (tmp_path / "postgres").mkdir()
    tmp_path.chmod(0)
    command = [sys.executable, "-c", program, tmp_path]
    ended = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True)
    tmp_path.chmod(0o700)
    assert f"SetupError: Cannot look into {tmp_path}: Permission denied." in ended.stderr
