"""From settings to connectors."""

from collections.abc import Mapping

from akcept_graphs.connectors.configured import ConfiguredConnector
from akcept_graphs.connectors.python import PythonConnector
from akcept_graphs.connectors.settings import ConnectorSettings, PythonSettings
from akcept_security.errors import SetupError


def build_connectors(settings: Mapping[str, ConnectorSettings]) -> dict[str, ConfiguredConnector]:
    """Contacts nothing. Raises `SetupError` for a fault in the settings or in a file that they name."""
    return {name: build_connector(name, section) for name, section in settings.items()}


def build_connector(name: str, settings: ConnectorSettings) -> ConfiguredConnector:
    if isinstance(settings, PythonSettings):
        return PythonConnector(name, settings)
    raise SetupError(f"connectors.{name}: the kind {settings.kind} is not available.")
