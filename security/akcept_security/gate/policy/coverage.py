"""Whether a policy fits the tools that are configured. A misspelled name would otherwise guard nothing."""

import difflib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from akcept_security.errors import SetupError
from akcept_security.gate.contract import Tool
from akcept_security.gate.policy.policy import Policy
from akcept_security.gate.policy.values import matches
from akcept_security.identity.actor import Level
from akcept_security.settings_file import Place


def require_known_tools(policy: Policy, levels: Mapping[str, Level]) -> None:
    """Needs only akcept.yaml, so it holds while a connector is down."""
    errors = []
    for place, pattern in _patterns(policy):
        matched = [name for name in levels if matches((pattern,), name)]
        if not matched:
            close = difflib.get_close_matches(pattern, levels, n=1)
            known = f"Did you mean `{close[0]}`?" if close else f"Tools: {', '.join(levels) or 'none'}."
            errors.append(f"{policy.document.where(place)}: `{pattern}` matches no tool. {known}")
        elif place[0] == "lists" and all(levels[name] is Level.READ for name in matched):
            errors.append(
                f"{policy.document.where(place)}: `{pattern}` matches only reads; lists guard operations."
            )
    _raise(errors)


class Misfit(NamedTuple):
    """An entry that names a field which its tools do not have."""

    tools: tuple[str, ...]
    message: str


def require_known_fields(policy: Policy, levels: Mapping[str, Level], tools: Mapping[str, Tool]) -> None:
    _raise([misfit.message for misfit in misfits(policy, levels, tools)])


def misfits(policy: Policy, levels: Mapping[str, Level], tools: Mapping[str, Tool]) -> list[Misfit]:
    """`tools` are the definitions at hand. An entry is judged only if those of all its operations are."""

    def operations(patterns: tuple[str, ...]) -> list[Tool]:
        names = [
            name for name, level in levels.items() if level is not Level.READ and matches(patterns, name)
        ]
        return [tools[name] for name in names] if tools.keys() >= set(names) else []

    found = []
    for index, entry in enumerate(policy.file.lists):
        guarded = operations(entry.tools)
        if guarded and not any(_may_have(tool.schema, entry.field.split(".")) for tool in guarded):
            fields = sorted({name for tool in guarded for name in tool.schema.get("properties", ())})
            cause = f"none of these tools has the field `{entry.field}`. They have: {', '.join(fields)}."
            found.append(Misfit(entry.tools, f"{policy.document.where(('lists', index, 'field'))}: {cause}"))
    for index, rule in enumerate(policy.file.rules):
        guarded = operations(rule.tools) if rule.new_payee != "same_tier" else []
        if guarded and not any(tool.payee_fields for tool in guarded):
            cause = "none of these tools has `payee_fields` in akcept.yaml, so no payee would ever be new."
            found.append(
                Misfit(rule.tools, f"{policy.document.where(('rules', index, 'new_payee'))}: {cause}")
            )
    return found


def _patterns(policy: Policy) -> Iterator[tuple[Place, str]]:
    for index, grant in enumerate(policy.file.grants):
        for position, pattern in enumerate(grant.patterns):
            yield ("grants", index, "tools" if grant.tools else "connectors", position), pattern
    for section in "rules", "limits", "lists", "hours":
        for index, entry in enumerate(getattr(policy.file, section)):
            for position, pattern in enumerate(entry.tools):
                yield (section, index, "tools", position), pattern


def _may_have(schema: Any, path: list[str]) -> bool:
    """False only where the schema plainly lists its fields and this is not among them."""
    if not path or not isinstance(schema, Mapping) or "$ref" in schema:
        return True
    if "items" in schema:
        return _may_have(schema["items"], path)
    if branches := [*schema.get("allOf", ()), *schema.get("anyOf", ()), *schema.get("oneOf", ())]:
        return path[0] in schema.get("properties", ()) or any(_may_have(branch, path) for branch in branches)
    if path[0] in schema.get("properties", ()):
        return _may_have(schema["properties"][path[0]], path[1:])
    if schema.get("additionalProperties") or schema.get("patternProperties"):
        return True
    return "properties" not in schema and schema.get("type", "object") == "object"


def _raise(errors: list[str]) -> None:
    if errors:
        raise SetupError("\n".join(errors))
