"""What a finder reports: a stretch of text and the kind of personal data in it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Kind = Literal[
    "NAME",
    "SURNAME",
    "PATRONYMIC",
    "INITIALS",
    "PASSPORT",
    "SNILS",
    "INN",
    "CARD",
    "ACCOUNT",
    "PHONE",
    "EMAIL",
    "OMS",
    # Input that already looked like a placeholder. It is hidden too, so that it cannot pose as one.
    "LITERAL",
]
NAME_KINDS = frozenset({"NAME", "SURNAME", "PATRONYMIC"})
NUMBER_KINDS = frozenset({"PASSPORT", "SNILS", "INN", "CARD", "ACCOUNT", "PHONE", "OMS"})


class Finding(NamedTuple):
    start: int
    end: int
    kind: Kind


def merged(findings: Iterable[Finding]) -> list[Finding]:
    """The findings in order. Those that overlap become one, so that no part of either stays visible."""
    result: list[Finding] = []
    for finding in sorted(findings, key=lambda finding: (finding.start, -finding.end)):
        if not result or finding.start >= result[-1].end:
            result.append(finding)
        elif finding.end > result[-1].end:
            result[-1] = result[-1]._replace(end=finding.end)
    return result
