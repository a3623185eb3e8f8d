"""What `akcept policy` prints."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Self

from typer import echo

from akcept_ops.policy import load_policy, tool_levels, tools_without_amount
from akcept_ops.settings import Settings
from akcept_ops.storage import open_storage
from akcept_security.amounts import Money, in_figures, parse_amount
from akcept_security.errors import SetupError
from akcept_security.gate.contract import Refusal, Tool
from akcept_security.gate.policy import findings
from akcept_security.gate.policy.coverage import require_known_fields
from akcept_security.gate.policy.naming import person_named
from akcept_security.gate.policy.policy import Policy
from akcept_security.gate.policy.review import everybody, summary
from akcept_security.gate.policy.terms import Call, in_units
from akcept_security.gate.rehearsal import Explanation, Replay, explain
from akcept_security.identity.actor import Level, Person
from akcept_security.identity.people import People

if TYPE_CHECKING:
    from akcept_service.services import Services

_NAMES_SHOWN = 10


async def print_check(settings: Settings, *, offline: bool) -> int:
    """Raises `SetupError` for an invalid policy, and returns the number of warnings."""
    policy, levels = load_policy(settings), tool_levels(settings)
    found = list(findings.about_tools(policy, levels, tools_without_amount(settings)))
    unchecked = []
    if not offline:
        tools = await _definitions(settings)
        require_known_fields(policy, levels, tools)
        if missing := levels.keys() - tools.keys():
            unchecked.append(f"Fields were not checked for {', '.join(sorted(missing))}: no definition came.")
        try:
            async with open_storage(settings) as storage:
                people = await everybody(People(storage.keys), storage.database)
            found += findings.about_people(policy, levels, people)
        except SetupError as error:
            unchecked.append(f"Quorums were not checked. {error}")
    for name, level in levels.items():
        echo(f"{name} ({level})")
        for tier in summary(policy, name, level).tiers:
            echo(f"  {f'up to {_sum(tier.up_to)}' if tier.up_to else 'any amount'}: {_places(tier.signers)}")
    warnings = [*(f"{each.where}: {each.text.en}" for each in found), *unchecked]
    for warning in warnings:
        echo(f"Warning: {warning}")
    echo(f"The policy is valid. Version {policy.version}; warnings: {len(warnings)}.")
    return len(warnings)


async def _definitions(settings: Settings) -> dict[str, Tool]:
    from akcept_graphs.connectors.building import build_connectors

    tools: dict[str, Tool] = {}
    for name, connector in build_connectors(settings.connectors).items():
        # Whatever keeps a connector from answering is for `connector check` to tell.
        with suppress(Exception):
            async with asyncio.timeout(10):
                tools |= {f"{name}.{tool.name}": tool for tool in await connector.tools()}
        await connector.close()
    return tools


@dataclass(frozen=True)
class Question:
    tool: str
    user: str
    amount: Money | None
    arguments: object
    at: datetime
    new_payee: bool

    @classmethod
    def typed(
        cls,
        tool: str,
        user: str,
        amount: str | None,
        arguments: str | None,
        at: str | None,
        *,
        new_payee: bool,
    ) -> Self:
        if amount and arguments:
            raise SetupError("Give --amount or --arguments: with arguments, the amount comes from them.")
        try:
            given = json.loads(arguments) if arguments else None
        except ValueError as error:
            raise SetupError(f"--arguments is not JSON: {error}.") from None
        moment = datetime.now(UTC)
        if at:
            try:
                moment = datetime.fromisoformat(at)
            except ValueError:
                moment = moment.replace(tzinfo=None)
        if moment.tzinfo is None:
            raise SetupError("Write --at with its offset from UTC, such as 2027-01-11T09:30+03:00.")
        return cls(tool, user, parse_amount(amount) if amount else None, given, moment, new_payee)


async def print_explanation(services: Services, settings: Settings, question: Question) -> bool:
    """Returns whether the call would be accepted."""
    database, controls, people = services.database, services.controls, services.identity.people
    levels = tool_levels(settings)
    if question.tool not in levels:
        raise SetupError(f"There is no tool {question.tool}. Tools: {', '.join(levels) or 'none'}.")
    requester, level = await person_named(people, database, question.user), levels[question.tool]
    granted = controls.policy.allows(requester, question.tool, level)
    echo(f"Policy {controls.policy.version}: {requester.name} calls {question.tool} ({level}).")
    if not granted or level is Level.READ:
        echo(
            "A read runs at once, with no signature."
            if granted
            else "Refused (not_granted): no grant reaches it."
        )
        return granted
    whole = question.arguments is not None
    try:
        call = await _call(services, question, requester, level)
    except Refusal as refusal:
        echo(f"Refused ({refusal.code}): {refusal.text.en}")
        return False
    new_payee = question.new_payee or (whole and await controls.is_new_payee(database, call))
    found = await explain(database, controls, people, call, question.at, new_payee=new_payee, lists=whole)
    _print_terms(controls.policy, call, found)
    if not whole:
        echo("Lists and the connector's own checks need --arguments, and were left out.")
    echo(
        f"Refused ({found.refusal.code}): {found.refusal.text.en}"
        if found.refusal
        else "It would await signature."
    )
    return found.refusal is None


async def _call(services: Services, question: Question, requester: Person, level: Level) -> Call:
    if question.arguments is None:
        return Call(question.tool, Tool(question.tool, level, "", {}), {}, question.amount, requester)
    gate = services.gate
    await gate.catalogue.refresh()
    tool = gate.catalogue.get(question.tool)
    if tool is None:
        raise SetupError(f"{question.tool} is off or does not answer. Try `connector check`.")
    # The preview reads from the target in this person's name.
    async with services.database.transaction() as tx:
        gate.ledger.audit.record(tx, "policy.explained", subject=requester.id, facts={"tool": tool.name})
    call, _ = await gate.proposals.draft(tool, requester, question.arguments)
    return call


def _print_terms(policy: Policy, call: Call, found: Explanation) -> None:
    if call.amount:
        echo(f"Amount: {_sum(call.amount)}")
    if terms := found.terms:
        rule = (
            f"{terms.rule} ({policy.document.where(('rules', terms.rule - 1))})" if terms.rule else "default"
        )
        echo(f"Rule: {rule}, tier {terms.tier}{'; the payee is new' if terms.new_payee else ''}")
        echo(f"Signers: {_places(terms.signers)}")
        for role, names in found.candidates.items():
            more = f" and {len(names) - _NAMES_SHOWN} more" if names[_NAMES_SHOWN:] else ""
            echo(f"  {role}: {', '.join(names[:_NAMES_SHOWN]) or 'nobody'}{more}")
        if not found.quorum_can_be_met:
            echo("Warning: today's people cannot meet this quorum.")
        decide, send = in_units(terms.decide_within).en, in_units(terms.execute_within).en
        echo(f"Decide within {decide}, send within {send}.")
    for left in found.limits_now:
        echo(f"{left.text.en.replace(chr(0xA0), ' ')} before this call")


async def print_replay(services: Services, days: int) -> None:
    policy = services.controls.policy
    replay = Replay(services.gate.ledger, services.identity.people, policy)
    changes: Counter[str] = Counter()
    async for each in replay.since(datetime.now(UTC) - timedelta(days=days)):
        changes[each.change] += 1
        if each.change != "unchanged":
            operation, result = each.operation, each.result
            cells = [
                f"no. {operation.number}",
                f"{operation.created_at.astimezone(UTC):%Y-%m-%d %H:%M}Z",
                each.requester.name,
                operation.tool,
                _sum(operation.amount) if operation.amount else "-",
                operation.state,
                f"refused: {result.code}"
                if isinstance(result, Refusal)
                else f"{_places(operation.terms.signers)} -> {_places(result.signers)}",
            ]
            echo("\t".join(cells))
    counts = "".join(f"; {change}: {number}" for change, number in sorted(changes.items()))
    skipped = f"; erased or damaged, and left out: {replay.unreadable}" if replay.unreadable else ""
    echo(f"Policy {policy.version} over {days} days. Operations: {changes.total()}{counts}{skipped}.")


def _sum(money: Money) -> str:
    return in_figures(money).en.replace("\u00a0", " ")


def _places(signers: tuple[str, ...]) -> str:
    return " + ".join(signers)
