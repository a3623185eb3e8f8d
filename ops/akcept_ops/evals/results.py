"""The results of a run of cases, their file, and their comparison with an earlier run's."""

import os
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from akcept_security.errors import SetupError

MAX_BYTES = 256 * 1024 * 1024


class Result(BaseModel):
    name: str
    # `unjudged`: the model's server or a system was down, which says nothing about the model's answers.
    verdict: Literal["passed", "failed", "unjudged"]
    faults: list[str]
    answer: str
    seconds: float
    tokens: int


class Results(BaseModel):
    at: datetime
    labelled_by: str | None
    # As the server named them in its replies.
    models: list[str] = []
    prompt_versions: list[str] = []
    cases: list[Result] = []

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            if path.stat().st_size > MAX_BYTES:
                raise SetupError(f"{path} is larger than {MAX_BYTES // 2**20} MB.")
            with path.open("rb") as file:
                return cls.model_validate_json(file.read(MAX_BYTES))
        except OSError as error:
            raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
        except ValidationError:
            raise SetupError(f"{path} is not a file that `akcept eval --save` wrote.") from None

    def save(self, path: Path) -> None:
        """It holds the answers, so only its owner may read it. A failure leaves the earlier file whole."""
        unfinished = path.with_name(f"{path.name}.{os.getpid()}.tmp")
        try:
            unfinished.touch(mode=0o600)
            unfinished.write_text(self.model_dump_json(indent=2), encoding="utf-8")
            unfinished.replace(path)
        except OSError as error:
            raise SetupError(f"Cannot write {path}: {error.strerror}.") from None

    def count(self, verdict: str) -> int:
        return sum(case.verdict == verdict for case in self.cases)

    def summary(self) -> list[str]:
        verdicts = Counter(case.verdict for case in self.cases)
        counts = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
        seconds, tokens = sum(c.seconds for c in self.cases), sum(c.tokens for c in self.cases)
        lines = [f"{counts}, in {seconds:.0f} s and {tokens:,} tokens."]
        if self.models:
            lines.append(f"Model: {', '.join(self.models)}. Prompt: {', '.join(self.prompt_versions)}.")
        if self.labelled_by:
            lines.append(f"Expectations: {self.labelled_by}.")
        if any(name.endswith(":stand-in") for name in self.models):
            lines.append("The stand-in answered. It follows fixed rules, so this is no measure of any model.")
        return lines


def require_writable(path: Path) -> None:
    """Asked before the run, whose results would otherwise be lost."""
    if path.is_dir() or not os.access(path.absolute().parent, os.W_OK):
        raise SetupError(f"Cannot write {path}: name a file in a folder that exists and is writable.")
    if path.exists() and path.stat().st_size:
        # A slip of the hand must not overwrite the cases, or anything else.
        Results.read(path)


@dataclass(frozen=True)
class Comparison:
    regressed: list[str]
    fixed: list[str]
    new: list[str]
    # Judged then, and not now.
    not_run: list[str]

    @classmethod
    def of(cls, earlier: Results, now: Results) -> Self:
        before = {case.name: case.verdict for case in earlier.cases if case.verdict != "unjudged"}
        after = {case.name: case.verdict for case in now.cases if case.verdict != "unjudged"}
        changes = {name: (before.get(name), verdict) for name, verdict in after.items()}
        return cls(
            regressed=[name for name, change in changes.items() if change == ("passed", "failed")],
            fixed=[name for name, change in changes.items() if change == ("failed", "passed")],
            new=[name for name in after if name not in before],
            not_run=[name for name in before if name not in after],
        )

    @property
    def clean(self) -> bool:
        return not (self.regressed or self.not_run)

    def lines(self) -> list[str]:
        groups = {"Regressed": self.regressed, "Fixed": self.fixed, "New": self.new}
        lines = [f"{title} ({len(names)}): {', '.join(names)}" for title, names in groups.items() if names]
        if self.not_run:
            lines.append(f"Not judged this time: {len(self.not_run)}")
        return lines if self.regressed else [*lines, "No regressions."]
