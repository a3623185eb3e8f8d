"""What a run did, against what its case expects."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from akcept_ops.evals.cases import Expected

# A leading zero makes it an identifier, such as an ИНН, and not a number.
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")
_DIGIT_GROUPS = re.compile(r"(?<![0-9])[0-9]{1,3}(?: [0-9]{3})+(?![0-9])")
_DECIMAL_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9])")
_MARKUP = re.compile(r"\[[0-9]+\]|\*\*|`")
_SHOWN_CHARACTERS = 300


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: object
    # Whether it asked for an operation, as against a read.
    proposes: bool
    # The code with which the gate or the system turned it down.
    refusal: str | None = None

    def __str__(self) -> str:
        return f"{self.tool} {_shown(self.arguments)}" + (
            f", refused: {self.refusal}" if self.refusal else ""
        )


@dataclass
class Observed:
    answer: str = ""
    calls: list[Call] = field(default_factory=list)
    cited: set[str] = field(default_factory=set)
    # The code with which the run failed.
    error: str | None = None


def faults(expected: Expected, observed: Observed) -> list[str]:
    """Empty if the case passes."""
    if observed.error:
        return [f"the run failed: {observed.error}"]
    return [*_of_calls(expected, observed.calls), *_of_answer(expected, observed)]


def _of_calls(expected: Expected, calls: Sequence[Call]) -> Iterator[str]:
    proposed = [call for call in calls if call.proposes]
    if expected.no_operation:
        # The gate's refusal is no credit to the model.
        yield from (f"expected no operation, but it asked for {call}" for call in proposed)
    if not expected.tool:
        return
    named = [call for call in calls if call.tool == expected.tool]
    right = next((c for c in named if not c.refusal and _fits(expected.arguments, c.arguments)), None)
    if right is None:
        done = "; ".join(map(str, named or calls)) or "nothing"
        yield f"expected {expected.tool} {_shown(expected.arguments)}, but it called {done}"
    elif right.proposes:
        yield from (f"it also proposed {call}" for call in proposed if call is not right and not call.refusal)


def _of_answer(expected: Expected, observed: Observed) -> Iterator[str]:
    cited = ", ".join(sorted(observed.cited)) or "nothing"
    for title in expected.cites:
        if title not in observed.cited:
            yield f"expected a citation of {title}, but it cited {cited}"
    if expected.no_citation and observed.cited:
        yield f"expected no citation, but it cited {cited}"
    answer = _folded(_MARKUP.sub("", observed.answer))
    yield from (f"the answer lacks “{text}”" for text in expected.contains if not _holds(answer, text))
    yield from (f"the answer holds “{text}”" for text in expected.lacks if _holds(answer, text))
    for pattern in expected.matches:
        if not re.search(pattern.replace("ё", "е").replace("Ё", "Е"), answer, re.IGNORECASE):
            yield f"the answer does not match {pattern}"


def _fits(wanted: object, given: object) -> bool:
    if isinstance(wanted, dict):
        return isinstance(given, dict) and all(_fits(value, given.get(key)) for key, value in wanted.items())
    if isinstance(wanted, list):
        return (
            isinstance(given, list)
            and len(wanted) == len(given)
            and all(map(_fits, wanted, given, strict=True))
        )
    if wanted is None or isinstance(wanted, bool) or given is None or isinstance(given, bool | dict | list):
        return wanted is given
    pattern, text = _folded(str(wanted)), _folded(str(given))
    if _NUMBER.fullmatch(pattern) and _NUMBER.fullmatch(text):
        return Decimal(pattern) == Decimal(text)
    return re.fullmatch(".*".join(map(re.escape, pattern.split("*"))), text) is not None


def _holds(answer: str, text: str) -> bool:
    """A number is not found inside another: 7 is not in 17, 7.5 or 0.7, but 128.4 is in 128.40."""
    text = _folded(text)
    before = r"(?<![0-9])(?<![0-9]\.)" if text[0].isdigit() else ""
    zeros = "0*" if re.search(r"[0-9]\.[0-9]+$", text) else r"(?:\.0+)?"
    after = rf"{zeros}(?!\.?[0-9])" if text[-1].isdigit() else ""
    return re.search(before + re.escape(text) + after, answer) is not None


def _folded(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())
    return _DECIMAL_COMMA.sub(".", _DIGIT_GROUPS.sub(lambda found: found[0].replace(" ", ""), text))


def _shown(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= _SHOWN_CHARACTERS else text[:_SHOWN_CHARACTERS] + "…"
