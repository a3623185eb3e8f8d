"""The policy as people look at it: what is in force, and who can request and sign what."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

from akcept_security.amounts import Money
from akcept_security.errors import NotFound
from akcept_security.gate.policy import findings
from akcept_security.gate.policy.controls import Controls
from akcept_security.gate.policy.findings import Finding
from akcept_security.gate.policy.policy import Policy
from akcept_security.gate.policy.terms import Remaining
from akcept_security.gate.policy.values import MAX_SIGNERS, subjects_of
from akcept_security.identity.actor import Actor, Level, Person
from akcept_security.identity.people import People
from akcept_security.identity.rights import OVERSEERS, require_role
from akcept_security.storage.database import Database, Reader
from akcept_security.storage.pages import DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, Page, cursor_number

_SCAN_BATCH = 100


@dataclass(frozen=True)
class TierSummary:
    # None: any amount above the tier before it.
    up_to: Money | None
    signers: tuple[str, ...]


@dataclass(frozen=True)
class ToolSummary:
    name: str
    level: Level
    # Empty for a read. Tiers in several currencies follow one another.
    tiers: list[TierSummary]


@dataclass(frozen=True)
class ActivePolicy:
    version: str
    activated_at: datetime | None
    text: str
    tools: list[ToolSummary]
    findings: list[Finding]


@dataclass(frozen=True)
class Rights:
    person: Person
    requests: list[str]
    # The operations of others that the person can sign, each with the roles in which.
    signs: dict[str, list[str]]
    # Those of the roles that are only lent to them.
    lent_roles: list[str]


@dataclass(frozen=True)
class OwnTool:
    tool: ToolSummary
    remaining: list[Remaining]


async def everybody(people: People, reader: Reader) -> list[Person]:
    found: list[Person] = []
    number = 0
    while page := await people.after(reader, number, MAX_PAGE_SIZE):
        found += [person for _, person in page if person]
        number = page[-1][0]
    return found


async def representatives(policy: Policy, people: People, reader: Reader) -> list[Person]:
    """A few people of whom `findings.about_people` says the same as of everybody.

    It takes one person for each subject that the policy names, and the holders of each signing role up to
    one more than any quorum could need.
    """
    missing = {subject for _, subject in findings.subjects_named(policy)}
    short = Counter(dict.fromkeys({*policy.signer_roles, "security"}, MAX_SIGNERS + 1))
    # A subject ignores case, and the column does not.
    in_use = await people.roles_in_use(reader)

    async def after(number: int) -> list[tuple[int, Person | None]]:
        # Groups are sealed and have no mark, so their members are found only by opening the rows in turn.
        if any(subject.startswith("group:") for subject in missing):
            return await people.after(reader, number, _SCAN_BATCH)
        roles = [role for role in in_use if role in short or f"role:{role}".casefold() in missing]
        names = [subject.removeprefix("user:") for subject in missing if subject.startswith("user:")]
        return await people.matching_after(reader, number, _SCAN_BATCH, roles=roles, names=names)

    found, number = [], 0
    while page := await after(number):
        for _, person in page:
            if person is None or person.disabled:
                continue
            subjects = subjects_of(person)
            if missing & subjects or not person.roles.isdisjoint(short):
                found.append(person)
                missing -= subjects
                short -= Counter(person.roles)
        number = page[-1][0]
    return found


def summary(policy: Policy, name: str, level: Level) -> ToolSummary:
    tiers = []
    for _, rule in policy.rules_for(name) if level is not Level.READ else ():
        for tier in rule.tiers:
            caps = [cap.amount for cap in (tier.up_to, rule.max_amount) if cap]
            up_to = Money(min(caps), rule.judged_currency or "RUB") if caps else None
            tiers.append(TierSummary(up_to, tier.signers))
            if up_to and rule.max_amount and up_to.amount == rule.max_amount.amount:
                break
    return ToolSummary(name, level, tiers)


class PolicyReview:
    def __init__(
        self,
        database: Database,
        controls: Controls,
        people: People,
        levels: Mapping[str, Level],
        without_amount: Collection[str] = (),
    ) -> None:
        self._database = database
        self._controls = controls
        self._people = people
        self._policy = controls.policy
        self._levels = levels
        self._without_amount = without_amount
        self._tools = [summary(self._policy, name, level) for name, level in levels.items()]

    async def active(self, actor: Actor) -> ActivePolicy:
        """The text holds deny lists and payees, so it is for those who oversee."""
        require_role(actor, *OVERSEERS)
        policy = self._policy
        row = await self._database.first(
            "SELECT activated_at FROM policy_versions WHERE version = %s", (policy.version,)
        )
        people = await representatives(policy, self._people, self._database)
        found = [
            *findings.about_tools(policy, self._levels, self._without_amount),
            *findings.about_people(policy, self._levels, people),
        ]
        return ActivePolicy(
            policy.version, row["activated_at"] if row else None, policy.text, self._tools, found
        )

    async def text_of(self, actor: Actor, version: str) -> str:
        """Of the version that an operation names."""
        require_role(actor, *OVERSEERS)
        policy = await self._controls.versions.get(self._database, version) if version.isalnum() else None
        if policy is None:
            raise NotFound("unknown_policy", "Такой версии политики нет.", "There is no such policy version.")
        return policy.text

    async def rights(
        self, actor: Actor, *, after: str | None = None, limit: int = DEFAULT_PAGE_SIZE
    ) -> Page[Rights]:
        require_role(actor, *OVERSEERS)
        rows = await self._people.after(self._database, cursor_number(after or "0"), limit)
        people = [person for _, person in rows if person and not person.disabled]
        lent = await self._controls.delegations.lent_to(self._database, people)
        items = [
            self._rights(person, {seat.place for seat in lent if seat.person.id == person.id})
            for person in people
        ]
        return Page(items, str(rows[-1][0]) if len(rows) == limit else None)

    async def own_tools(self, actor: Actor) -> list[OwnTool]:
        """What the actor may request, who will have to sign, and what is left of each limit."""
        person, limits = actor.person, self._controls.limits
        return [
            OwnTool(tool, await limits.standing(self._database, person, tool.name) if tool.tiers else [])
            for tool in self._tools
            if actor.level.covers(tool.level) and self._policy.allows(person, tool.name, tool.level)
        ]

    def _rights(self, person: Person, lent: set[str]) -> Rights:
        roles = (person.roles | lent) & self._policy.signer_roles
        signs = {
            tool.name: sorted(roles.intersection(place for tier in tool.tiers for place in tier.signers))
            for tool in self._tools
        }
        return Rights(
            person,
            [tool.name for tool in self._tools if self._policy.allows(person, tool.name, tool.level)],
            {name: places for name, places in signs.items() if places},
            sorted(lent - person.roles),
        )
