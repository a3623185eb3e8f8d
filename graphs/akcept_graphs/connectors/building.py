"""From settings to connectors."""

from collections.abc import Mapping

from akcept_graphs.connectors.configured import ConfiguredConnector
from akcept_graphs.connectors.openapi.connector import OpenApiConnector
from akcept_graphs.connectors.python import PythonConnector
from akcept_graphs.connectors.settings import ConnectorSettings


def build_connectors(settings: Mapping[str, ConnectorSettings]) -> dict[str, ConfiguredConnector]:
    """Contacts nothing. Raises `SetupError` for a fault in the settings or in a file that they name."""
    return {name: build_connector(name, section) for name, section in settings.items()}


def build_connector(name: str, settings: ConnectorSettings) -> ConfiguredConnector:
    if settings.kind == "python":
        return PythonConnector(name, settings)
    if settings.kind == "openapi":
        return OpenApiConnector(name, settings)
    # The MCP library takes half a second to import.
    from akcept_graphs.connectors.mcp import McpConnector

    return McpConnector(name, settings)
