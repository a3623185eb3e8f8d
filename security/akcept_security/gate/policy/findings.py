"""Where a valid policy will not work as meant with the people and tools that are there today."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from akcept_security.errors import Text
from akcept_security.gate.policy.policy import Policy
from akcept_security.gate.policy.quorum import can_be_met
from akcept_security.gate.policy.values import matches, subjects_of
from akcept_security.identity.actor import Level, Person
from akcept_security.settings_file import Place

_NAMES_SHOWN = 5


@dataclass(frozen=True)
class Finding:
    code: str
    where: str
    text: Text


def about_tools(
    policy: Policy, levels: Mapping[str, Level], without_amount: Collection[str]
) -> Iterator[Finding]:
    operations = [name for name, level in levels.items() if level is not Level.READ]
    used = {number for name in operations for number, _ in policy.rules_for(name)}
    for index in range(len(policy.file.rules)):
        if index + 1 not in used:
            yield Finding(
                "rule_unused",
                policy.document.where(("rules", index)),
                Text(
                    "Правило не действует: его операции уже разобраны правилами выше, или это только чтение.",
                    "The rule never applies: earlier rules take its operations, or it matches only reads.",
                ),
            )
    for name, level in levels.items():
        if not any(
            matches(grant.patterns, name) and grant.level.covers(level) for grant in policy.file.grants
        ):
            yield Finding(
                "tool_not_granted",
                policy.document.where(("grants",)),
                Text(f"Никому не выдано право на {name}.", f"No grant reaches {name}."),
            )
        number, rule = policy.rules_for(name)[0]
        limited = any(limit.amount and matches(limit.tools, name) for limit in policy.file.limits)
        if name in operations and name in without_amount and (rule.judged_currency or limited):
            yield Finding(
                "tool_has_no_amount",
                policy.document.where(
                    ("rules", number - 1) if number and rule.judged_currency else ("limits",)
                ),
                Text(
                    f"У {name} нет `amount`, а политика зависит от суммы: каждый вызов получит отказ.",
                    f"{name} has no `amount`, and the policy depends on it: every call will be refused.",
                ),
            )


def about_people(
    policy: Policy, levels: Mapping[str, Level], everybody: Sequence[Person]
) -> Iterator[Finding]:
    # The policy page passes only `review.representatives`, who must cover whatever is asked here.
    people = [person for person in everybody if not person.disabled]
    yield from dict.fromkeys(_unmet_quorums(policy, levels, people))
    present = {subject for person in people for subject in subjects_of(person)}
    for place, subject in subjects_named(policy):
        if subject not in present:
            yield Finding(
                "nobody_named",
                policy.document.where(place),
                Text(f"Под {subject} сейчас никто не подходит.", f"Nobody is {subject} at present."),
            )
    if sum("security" in person.roles for person in people) < 2:
        yield Finding(
            "no_restart",
            policy.document.where(()),
            Text(
                "Роль security есть меньше чем у двоих: остановку некому будет снять.",
                "Fewer than two people have the role security, so a stop could not be lifted.",
            ),
        )


def subjects_named(policy: Policy) -> Iterator[tuple[Place, str]]:
    for section in "grants", "limits":
        for index, entry in enumerate(getattr(policy.file, section)):
            groups = [f"group:{group.casefold()}" for group in getattr(entry, "groups", ())]
            for subject in sorted({*entry.to, *groups}):
                yield (section, index), subject


def _unmet_quorums(policy: Policy, levels: Mapping[str, Level], people: list[Person]) -> Iterator[Finding]:
    for name, level in levels.items():
        for number, rule in policy.rules_for(name) if level is not Level.READ else ():
            for index, tier in enumerate(rule.tiers):
                where = policy.document.where(("rules", number - 1, "tiers", index) if number else ())
                holders = [person for person in people if person.roles.intersection(tier.signers)]
                places = " + ".join(tier.signers)
                if not can_be_met(tier.signers, None, holders):
                    text = Text(
                        f"Кворум {places} не собрать: не хватает людей с этими ролями.",
                        f"The quorum {places} cannot be met: too few people have these roles.",
                    )
                    yield Finding("quorum_unmet", where, text)
                # Only a holder of a scarce role can be missed, and there are few of those.
                scarce = {
                    role
                    for role in tier.signers
                    if sum(role in each.roles for each in holders) <= len(tier.signers)
                }
                missed = [
                    person.name
                    for person in holders
                    if person.roles & scarce
                    and policy.allows(person, name, level)
                    and can_be_met(tier.signers, None, holders)
                    and not can_be_met(tier.signers, person.id, holders)
                ]
                if missed:
                    names = ", ".join(missed[:_NAMES_SHOWN]) + ("…" if missed[_NAMES_SHOWN:] else "")
                    text = Text(
                        f"Кворум {places} не собрать, если инициатор — {names}.",
                        f"The quorum {places} cannot be met when the requester is {names}.",
                    )
                    yield Finding("quorum_needs_requester", where, text)
