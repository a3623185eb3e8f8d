"""Setting the demo's folder up, and running it."""

import fcntl
import os
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from akcept_ops import storage
from akcept_ops.demo import register
from akcept_ops.demo.accounts import ensure_accounts
from akcept_ops.demo.history import write_history
from akcept_ops.listening import LOOPBACK, Address, address_of, bind
from akcept_ops.logs import LogSettings, configure_logging
from akcept_ops.postgres.embedded import EmbeddedPostgres
from akcept_ops.sandbox.hosting import running_sandbox
from akcept_ops.serve import running_service, until_told_to_stop
from akcept_ops.settings import Settings, apply_environment
from akcept_security.errors import SetupError
from akcept_security.sealing.keyring import Keyring
from akcept_security.settings_file import SettingsDocument
from akcept_service.demo import Demo

# The demo's passwords are on show, so whatever else is configured, it stays on loopback and never reaches
# a real database, key, system or mailbox.
_OUTSIDE_SECTIONS = ("model", "limits", "assistant", "logs")
_ANALYST = {
    "title": "Аналитик",
    "description": "Ведёт долгие задачи по плану. Попросите: «Подготовь обзор портфеля».",
    "tools": ["broker.*"],
    "subagents": {"reader": {"description": "Собирает котировки и позиции", "tools": ["broker.get*"]}},
}
_CHUNK_PAUSE_SECONDS = 0.03
_MARK = "demo.lock"


async def run_demo(folder: Path, port: int, config: Path | None, say: Callable[[str], None]) -> None:
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(bind(Address(LOOPBACK, port)))
        stack.enter_context(_own_folder(folder))
        sandbox = await stack.enter_async_context(running_sandbox(folder, chunk_pause=_CHUNK_PAUSE_SECONDS))
        address = address_of(listener)
        own: dict[str, Any] = sandbox.settings() | {
            "listen": str(address),
            "public_url": f"http://{address}",
            "drain_within": "3s",
            "keyring": str(folder / "keyring"),
            "policy": str(folder / "policy.yaml"),
            "embedded_postgres": {"data_dir": str(folder / "data")},
            "logs": {"level": "warning"},
            "assistants": {"register": register.ASSISTANT, "analyst": _ANALYST},
        }
        settings = _settings(own, config, say)
        configure_logging(settings.logs)
        _write_files(folder, own)
        # Held throughout, or it would stop and start again between the steps below.
        stack.enter_context(EmbeddedPostgres(settings.embedded_postgres))
        await storage.migrate(settings)
        async with storage.open_storage(settings) as opened:
            demo = Demo(await ensure_accounts(opened), settings.model.url == own["model"]["url"])
            fresh = not await opened.database.first("SELECT 1 FROM operations LIMIT 1")
        # Under other rules, the made-up requests might be refused.
        if fresh and (folder / "policy.yaml").read_bytes() == _first_policy():
            # The bank fails once on purpose, and a warning about that would puzzle a newcomer.
            configure_logging(LogSettings(level="error"))
            await write_history(settings, demo, sandbox)
            configure_logging(settings.logs)
        services = await stack.enter_async_context(running_service(settings, listener, demo))
        # The stand-ins' tools change with Akcept itself, and an upgrade must not switch them off.
        for connector in settings.connectors:
            await services.gate.catalogue.pin(connector)
        await until_told_to_stop(lambda: say(_welcome(demo, settings, folder)))


@contextmanager
def _own_folder(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        taken = any((folder / name).exists() for name in ("akcept.yaml", "keyring", "data"))
        if taken and not (folder / _MARK).exists():
            raise SetupError(f"{folder} holds files that are not the demo's. Choose another --data-dir.")
        lock = (folder / _MARK).open("w")
    except OSError as error:
        raise SetupError(f"Cannot use {folder} for the demo: {error.strerror}.") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise SetupError(
                f"A demo is running in {folder}. Stop it, or choose another --data-dir."
            ) from None
        yield


def _settings(own: dict[str, Any], config: Path | None, say: Callable[[str], None]) -> Settings:
    document = SettingsDocument.read(config) if config else SettingsDocument("", "The environment")
    apply_environment(document, os.environ)
    ignored = sorted((set(document.values) & set(Settings.model_fields)) - set(_OUTSIDE_SECTIONS))
    if ignored:
        say(f"The demo does not use your settings for: {', '.join(ignored)}.")
    document.values = own | {key: value for key, value in document.values.items() if key not in ignored}
    return document.validate(Settings, {"folder": config.absolute().parent if config else Path.cwd()})


def _first_policy() -> bytes:
    return (files(__package__) / "policy.yaml").read_bytes()


def _write_files(folder: Path, own: dict[str, Any]) -> None:
    if not (folder / "keyring").exists():
        Keyring.create(folder / "keyring")
    if not (folder / "policy.yaml").exists():
        (folder / "policy.yaml").write_bytes(_first_policy())
    if not (folder / "register.csv").exists():
        (folder / "register.csv").write_bytes(register.SAMPLE.read_bytes())
    note = "# Written anew at each start of the demo, for commands such as `akcept user add --config FILE`.\n"
    (folder / "akcept.yaml").write_text(note + yaml.safe_dump(own, allow_unicode=True), encoding="utf-8")


def _welcome(demo: Demo, settings: Settings, folder: Path) -> str:
    model = (
        "a stand-in that follows rules; it is no language model"
        if demo.stand_in_model
        else f"{settings.model.name} at {settings.model.url}"
    )
    accounts = "\n".join(f"  {a.name:<12}{a.password:<16}{a.totp_secret}" for a in demo.accounts)
    return f"""
Akcept is running at http://{settings.listen}

  {"Account":<12}{"Password":<16}Second factor (TOTP secret, for payments)
{accounts}

Sign in as employee and ask: Купи 10 лотов Сбера. Confirm the card, then sign it as operator.
For a batch, give {folder / "register.csv"} to the assistant «Реестр платежей».
Model: {model}. The broker and the bank are stand-ins.
Data: {folder}. Ctrl-C stops the demo."""
