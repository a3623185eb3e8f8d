"""Checks the model's citations as it writes them: one that was not retrieved never reaches the person."""

import re

from akcept_graphs.threads.draft import Draft
from akcept_graphs.threads.memo import Memo

# The model is told to write [^3]. Once it has searched, [3] and [3, 4] count too, but not a[3] or [3](link).
_NUMBERS = r"(\d{1,6}(?:[,;] ?\^?\d{1,6}){0,5})"
_FOOTNOTE = re.compile(rf" ?\[\^{_NUMBERS}\]")
_ANY_MARK = re.compile(rf" ?(?:\[\^|(?<![A-Za-z0-9_)])\[){_NUMBERS}\](?!\()")
_UNFINISHED = re.compile(r"[A-Za-z0-9_) ]?\[[\^\d,; ]{0,50}\]?\Z")


class CheckedDraft:
    """Stands between one model call and the draft. `cited` collects the numbers that were let through."""

    def __init__(self, draft: Draft, memo: Memo, cited: set[int]) -> None:
        self._draft = draft
        self._memo = memo
        self._cited = cited
        self._mark = _FOOTNOTE if memo.sources is None else _ANY_MARK
        self._held = ""
        self._last = ""

    def token(self, text: str) -> None:
        text, self._held = self._held + text, ""
        if "[" in text and (unfinished := _UNFINISHED.search(text)):
            text, self._held = text[: unfinished.start()], unfinished[0]
        self._pass(text)

    def reset(self) -> None:
        self._held = self._last = ""
        self._draft.reset()

    def close(self) -> None:
        self._pass(self._held)

    def _pass(self, text: str) -> None:
        if "[" in text:
            # The character before this token decides whether a bracket at its start is an index.
            before = self._last.strip()
            text = self._mark.sub(self._checked, before + text)[len(before) :]
        if text:
            self._last = text[-1]
            self._draft.token(text)

    def _checked(self, mark: re.Match[str]) -> str:
        known = {source.number for source in self._memo.sources or ()}
        numbers = [number for number in map(int, re.findall(r"\d+", mark[1])) if number in known]
        self._cited.update(numbers)
        space = " " if numbers and mark[0].startswith(" ") else ""
        return space + "".join(f"[{number}]" for number in numbers)
