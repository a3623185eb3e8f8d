"""A PostgreSQL of Akcept's own, on a private socket, for an installation that names no database.

Three file locks say who is there, and the kernel drops them when a process dies, so nothing goes stale:
every Akcept process shares `users.lock`, the server's processes hold the cluster folder, and whoever starts
or stops the server holds `control.lock`. The last user to leave stops the server, whoever started it.
"""

import fcntl
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

from psycopg import pq
from pydantic import Field

from akcept_ops.postgres.programs import Account, find_programs
from akcept_security.errors import SetupError
from akcept_security.settings import Section, SettingsPath

_PATIENCE_SECONDS = 120
_CREATE_DATABASE = b"CREATE ROLE akcept LOGIN\nCREATE DATABASE akcept OWNER akcept\n"


class EmbeddedSettings(Section):
    data_dir: SettingsPath = Field(default=Path("data"), validate_default=True)
    programs: SettingsPath | None = None


class EmbeddedPostgres:
    def __init__(self, settings: EmbeddedSettings, parameters: Mapping[str, str] | None = None) -> None:
        self._folder = settings.data_dir.absolute()
        self._named_programs = settings.programs
        self._parameters = {"listen_addresses": "", "max_connections": "200", **(parameters or {})}
        self._cluster = self._folder / "postgres"
        # A socket's path is limited to about 100 bytes, so it lives in /tmp and this link leads there.
        self._socket_link = self._folder / "socket"
        self._presence = ExitStack()
        self._child: subprocess.Popen[Any] | None = None
        self.log_file = self._folder / "postgres.log"

    def __enter__(self) -> Self:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with _lock(self._folder / "control.lock"):
                if _has_users(self._folder) and self._runtime() is None:
                    raise SetupError(
                        f"Another Akcept process uses {self._folder}, but its socket is not in this /tmp. "
                        "Run the command where that process runs, or restart that process."
                    )
                self._presence.enter_context(_lock(self._folder / "users.lock", fcntl.LOCK_SH))
                self._start()
        except BaseException as error:
            with suppress(OSError):
                self.__exit__()
            if isinstance(error, OSError):
                raise SetupError(f"Cannot keep the database in {self._folder}: {error}.") from None
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with _lock(self._folder / "control.lock"):
            self._presence.close()
            if not _has_users(self._folder):
                self.stop()
                self._forget_dead_server()
                if runtime := self._runtime():
                    shutil.rmtree(runtime, ignore_errors=True)
                self._socket_link.unlink(missing_ok=True)

    def exists(self) -> bool:
        # `Path.exists` would say no to a user who only lacks the right to look.
        try:
            self._cluster.stat()
        except FileNotFoundError:
            return False
        except OSError as error:
            raise SetupError(f"Cannot look into {self._folder}: {error.strerror}.") from None
        return True

    def url(self, database: str = "akcept", user: str = "akcept") -> str:
        return f"postgresql://{user}@/{database}?host={quote(str(self._socket_link.readlink()))}&port=5432"

    def programs(self) -> Path:
        marker = self._cluster / "PG_VERSION"
        return find_programs(
            Account.for_cluster(self._cluster),
            int(marker.read_text()) if marker.exists() else None,
            self._named_programs,
            scratch=self._socket_link.readlink().with_name("programs"),
        )

    def revive(self) -> None:
        """Start the server again, at the same address, if it is down."""
        if not _is_locked(self._cluster):
            with _lock(self._folder / "control.lock"):
                # This may run in a thread, and get its turn only after the process has left.
                if _has_users(self._folder):
                    self._start()

    def stop(self, how: signal.Signals = signal.SIGINT) -> None:
        if _is_locked(self._cluster):
            with suppress(ProcessLookupError, FileNotFoundError):
                os.kill(int(self._pid_file()[0]), how)
            for _ in self._waiting("stop"):
                if not _is_locked(self._cluster):
                    break
        if self._child:
            self._child.wait()
            self._child = None

    def _start(self) -> None:
        account = Account.for_cluster(self._cluster)
        if self._runtime() is None:
            # A server whose socket was swept out of /tmp cannot be reached any more.
            self.stop()
            self._forget_dead_server()
            self._make_runtime(account)
        launched = False
        for _ in self._waiting("start"):
            if _is_locked(self._cluster):
                if pq.PGconn.ping(self.url().encode()) == pq.Ping.OK:
                    return
            elif launched:
                raise self._failure("start")
            else:
                self.stop()
                self._launch(account)
                launched = True

    def _launch(self, account: Account) -> None:
        programs = self.programs()
        if not self.exists():
            self._create_cluster(programs, account)
        account.give(self._cluster)
        self._cluster.chmod(0o700)
        self._forget_dead_server()
        parameters = self._parameters | {"unix_socket_directories": str(self._socket_link.readlink())}
        with (
            _lock(self._cluster) as handle,
            # systemd's cleaner of /tmp passes a locked folder by.
            _lock(self._socket_link.readlink().parent, fcntl.LOCK_SH) as runtime_handle,
            self.log_file.open("ab") as log,
        ):
            self._child = subprocess.Popen(
                [str(programs / "postgres"), "-D", _reachable(self._cluster, handle, account)]
                + [f"--{name}={value}" for name, value in parameters.items()],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[handle, runtime_handle],
                # Ctrl-C must reach Akcept alone, which still needs its database while it shuts down.
                start_new_session=True,
                **account.process_options(),
            )

    def _create_cluster(self, programs: Path, account: Account) -> None:
        # Built aside and renamed, so that an interrupted first start leaves no half of a cluster.
        draft = self._cluster.with_suffix(".new")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        account.give(draft)
        initdb = ["initdb", "--encoding=UTF8", "--locale=C", "--auth=trust", "--username=postgres"]
        if self._parameters.get("fsync") == "off":
            initdb.append("--no-sync")
        with _lock(draft) as handle, self.log_file.open("ab") as log:
            place = ["-D", _reachable(draft, handle, account)]
            for program, *arguments in (initdb + place, ["postgres", "--single", *place, "postgres"]):
                if subprocess.run(
                    [programs / program, *arguments],
                    input=_CREATE_DATABASE,
                    stdout=subprocess.DEVNULL,
                    stderr=log,
                    pass_fds=[handle],
                    **account.process_options(),
                ).returncode:
                    raise self._failure("create its files")
        draft.rename(self._cluster)

    def _runtime(self) -> Path | None:
        """The folder around the socket, unless it is gone or, after a reboot, somebody else's."""
        with suppress(FileNotFoundError):
            socket = self._socket_link.readlink()
            owners = (0, os.geteuid(), Account.for_cluster(self._cluster).uid)
            # A copy of the data folder has the same link, and must not reach the original's server.
            ours = (socket.parent / "data").samefile(self._folder)
            if ours and socket.parent.lstat().st_uid in owners and socket.is_dir():
                return socket.parent
        return None

    def _make_runtime(self, account: Account) -> None:
        runtime = Path(tempfile.mkdtemp(prefix="akcept-", dir="/tmp"))
        runtime.chmod(0o711)
        (runtime / "data").symlink_to(self._folder)
        (runtime / "socket").mkdir(mode=0o700)
        account.give(runtime / "socket")
        self._socket_link.unlink(missing_ok=True)
        self._socket_link.symlink_to(runtime / "socket")

    def _forget_dead_server(self) -> None:
        """PostgreSQL would trust a process id that a zombie or a stranger has by now."""
        with suppress(FileNotFoundError):
            # A server that somebody started by hand has another socket, and keeps its file.
            if str(self._socket_link.readlink()) in self._pid_file():
                (self._cluster / "postmaster.pid").unlink()
                if self._runtime():
                    (self._socket_link / ".s.PGSQL.5432.lock").unlink()

    def _pid_file(self) -> list[str]:
        return (self._cluster / "postmaster.pid").read_text().splitlines()

    def _waiting(self, action: str) -> Iterator[None]:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            yield
            time.sleep(0.02)
        raise self._failure(action)

    def _failure(self, action: str) -> SetupError:
        last_lines = "\n".join(self.log_file.read_text(errors="replace").splitlines()[-5:])
        return SetupError(f"The embedded PostgreSQL could not {action}. From {self.log_file}:\n{last_lines}")


@contextmanager
def _lock(path: Path, mode: int = fcntl.LOCK_EX) -> Iterator[int]:
    handle = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDONLY | os.O_CREAT, 0o644)
    try:
        fcntl.flock(handle, mode)
        yield handle
    finally:
        os.close(handle)


def _has_users(folder: Path) -> bool:
    return _is_locked(folder / "users.lock", against=fcntl.LOCK_EX)


def _is_locked(path: Path, against: int = fcntl.LOCK_SH) -> bool:
    if not path.exists():
        return False
    try:
        with _lock(path, against | fcntl.LOCK_NB):
            return False
    except BlockingIOError:
        return True


def _reachable(folder: Path, handle: int, account: Account) -> str:
    """A borrowed account gets its folder already open, so the folders above it can stay closed."""
    return f"/proc/self/fd/{handle}" if account.borrowed else str(folder)
