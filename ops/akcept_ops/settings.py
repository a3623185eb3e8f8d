"""akcept.yaml. Each feature declares its section beside its code; this file only puts them together."""

import os
import re
from collections.abc import Mapping
from datetime import timedelta
from pathlib import Path
from typing import Any

from pydantic import Field, IPvAnyNetwork

from akcept_graphs.assistant.settings import AssistantName, AssistantSettings, NamedAssistant
from akcept_graphs.connectors.settings import ConnectorName, ConnectorSettings
from akcept_graphs.knowledge.settings import KnowledgeSettings
from akcept_graphs.models.settings import ModelSettings
from akcept_graphs.runs.settings import LimitSettings
from akcept_graphs.schedules.settings import ScheduleSettings
from akcept_graphs.traces.settings import TraceSettings
from akcept_ops.listening import LOOPBACK, Address, ListenAddress
from akcept_ops.logs import LogSettings
from akcept_ops.postgres.embedded import EmbeddedSettings
from akcept_security.audit.siem import AuditSettings
from akcept_security.errors import SetupError
from akcept_security.gate.settings import GateSettings
from akcept_security.identity.settings import IdentitySettings, PublicUrl
from akcept_security.notices.settings import NoticeSettings
from akcept_security.privacy.settings import ErasureSettings, RetentionSettings
from akcept_security.sealing.source import SealingSettings
from akcept_security.settings import Duration, Section, SettingsPath
from akcept_security.settings_file import SettingsDocument
from akcept_security.storage.database import DatabaseSettings
from akcept_service.cors import CorsSettings

DEFAULT_FILE = Path("akcept.yaml")
_PREFIX = "AKCEPT_"
# The last ones are what Kubernetes sets for every Service whose name begins with "akcept".
_NOT_SETTINGS = re.compile(
    r"AKCEPT_(CONFIG|OUTSIDE_DATA|([A-Z0-9]+_)*(SERVICE_HOST|SERVICE_PORT\w*|PORT|PORT_\d+_(TCP|UDP)\w*))"
)


def _by_default(value: object) -> Any:
    """A default that is read as if the file had it, so its paths start at the file's folder."""
    return Field(default=value, validate_default=True)


class MetricsSettings(Section):
    listen: ListenAddress | None = None


class Settings(Section):
    listen: ListenAddress = Address(LOOPBACK, 8000)
    public_url: PublicUrl | None = None
    trusted_proxies: tuple[IPvAnyNetwork, ...] = ()
    drain_within: Duration = timedelta(seconds=20)
    keyring: SettingsPath = _by_default("keyring")
    policy: SettingsPath = _by_default("policy.yaml")
    database: DatabaseSettings = _by_default({})
    embedded_postgres: EmbeddedSettings = _by_default({})
    model: ModelSettings
    assistant: AssistantSettings = _by_default({})
    knowledge: KnowledgeSettings = _by_default({})
    schedules: ScheduleSettings = _by_default({})
    assistants: dict[AssistantName, NamedAssistant] = _by_default({})
    limits: LimitSettings = _by_default({})
    identity: IdentitySettings = _by_default({})
    sealing: SealingSettings = _by_default({})
    audit: AuditSettings = _by_default({})
    connectors: dict[ConnectorName, ConnectorSettings] = _by_default({})
    gate: GateSettings = _by_default({})
    notices: NoticeSettings = _by_default({})
    traces: TraceSettings = _by_default({})
    retention: RetentionSettings = _by_default({})
    erasure: ErasureSettings = _by_default({})
    cors: CorsSettings = _by_default({})
    logs: LogSettings = _by_default({})
    metrics: MetricsSettings = _by_default({})


def load_settings(path: Path | None, environment: Mapping[str, str] = os.environ) -> Settings:
    """Without a path, ./akcept.yaml is read if it exists; the environment alone may also be enough."""
    if path or DEFAULT_FILE.exists(follow_symlinks=False):
        document = SettingsDocument.read(path or DEFAULT_FILE)
    elif _overrides(environment):
        document = SettingsDocument("", "The environment (there is no akcept.yaml here)")
    else:
        raise SetupError("There is no akcept.yaml here. Pass --config FILE, or run `akcept init DIR`.")
    apply_environment(document, environment)
    return document.validate(Settings, {"folder": (path or DEFAULT_FILE).absolute().parent})


def apply_environment(document: SettingsDocument, environment: Mapping[str, str]) -> None:
    for name, text in _overrides(environment):
        source = f"Variable {name}"
        _refuse_single_underscore(name)
        structured = text.lstrip().startswith(("[", "{")) and text.rstrip().endswith(("]", "}"))
        value = SettingsDocument(f"value: {text}", source).values["value"] if structured else text
        document.override(name.removeprefix(_PREFIX).split("__"), value, source)
    # A heading with everything under it commented out is the same as no heading.
    for key in Settings.model_fields:
        if document.values.get(key, ...) is None:
            del document.values[key]


def _overrides(environment: Mapping[str, str]) -> list[tuple[str, str]]:
    # Sorted, so that a whole section is set before a single key inside it.
    return sorted(
        # A Secret that was made from a file brings the file's mark and line end with it.
        (name, text.strip("\ufeff\r\n"))
        for name, text in environment.items()
        if name.startswith(_PREFIX) and not _NOT_SETTINGS.fullmatch(name)
    )


def _refuse_single_underscore(name: str) -> None:
    key = name.removeprefix(_PREFIX).split("__")[0].lower()
    for section in Settings.model_fields:
        if key.startswith(f"{section}_") and key not in Settings.model_fields:
            meant = name.replace(f"{section}_".upper(), f"{section}__".upper(), 1)
            raise SetupError(f"Variable {name}: unknown key `{key}`. Did you mean {meant}?")
