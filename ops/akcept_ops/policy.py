"""The policy that the settings name, checked against the tools that they switch on."""

from functools import lru_cache
from typing import TYPE_CHECKING

from akcept_ops.settings import Settings
from akcept_security.gate.policy.coverage import Misfit, misfits, require_known_fields, require_known_tools
from akcept_security.gate.policy.policy import Policy
from akcept_security.identity.actor import Level

if TYPE_CHECKING:
    from akcept_security.gate.catalogue import Catalogue, GatedTool
    from akcept_security.gate.policy.controls import Controls


def tool_levels(settings: Settings) -> dict[str, Level]:
    return {
        f"{connector}.{name}": tool.level
        for connector, section in settings.connectors.items()
        for name, tool in section.tools.items()
    }


def load_policy(settings: Settings) -> Policy:
    policy = Policy.load(settings.policy)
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


def hold_to_definitions(settings: Settings, controls: Controls, catalogue: Catalogue) -> None:
    """A misnamed field stops the start; found later, it stops the operations that it was to guard."""
    policy, levels = controls.policy, tool_levels(settings)
    require_known_fields(policy, levels, {each.name: each.tool for each in catalogue.tools})

    @lru_cache(maxsize=1)
    def among(tools: tuple[GatedTool, ...]) -> list[Misfit]:
        return misfits(policy, levels, {each.name: each.tool for each in tools})

    controls.misfits = lambda: among(catalogue.tools)
