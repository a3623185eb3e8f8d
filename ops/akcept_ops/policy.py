"""The policy that the settings name, checked against the tools that they switch on."""

from pathlib import Path

from akcept_ops.settings import Settings
from akcept_security.gate.policy.coverage import require_known_tools
from akcept_security.gate.policy.policy import Policy
from akcept_security.identity.actor import Level


def tool_levels(settings: Settings) -> dict[str, Level]:
    return {
        f"{connector}.{name}": tool.level
        for connector, section in settings.connectors.items()
        for name, tool in section.tools.items()
    }


def load_policy(settings: Settings, path: Path | None = None) -> Policy:
    policy = Policy.load(path or settings.policy)
    require_known_tools(policy, tool_levels(settings))
    return policy


def tools_without_amount(settings: Settings) -> set[str]:
    """A Python connector may work the sum out in its preview, so only the others are known to have none."""
    return {
        f"{connector}.{name}"
        for connector, section in settings.connectors.items()
        for name, tool in section.tools.items()
        if section.kind != "python" and not tool.amount
    }
