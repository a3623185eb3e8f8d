"""How a placeholder is written, and the ways in which a model may write it back."""

import re
from collections.abc import Iterator
from typing import get_args

from akcept_security.masking.findings import Finding, Kind

# No vowels, so that a code is never a word (ACCOUNT_TYPES), and no digits, so that it is never an amount.
ALPHABET = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 5
LONGEST = 40

_KIND = "(?:" + "|".join((*get_args(Kind), "PERSON")) + r")\\?_"
_INSIDE = rf"{_KIND}[^\W_]{{1,12}}(?:\\?_[0-9]{{1,6}})?"
# In brackets any code counts, so that an invented [PHONE_1] is noticed. Markdown may add backslashes.
PLACEHOLDER = re.compile(
    rf"\\\[{_INSIDE}\\\]|\[{_INSIDE}\]"
    rf"|{_KIND}(?:[{ALPHABET}]{{5}}|(?-i:[{ALPHABET}]{{4,6}}))(?:\\?_[0-9]{{1,6}})?(?![a-z0-9])",
    re.IGNORECASE,
)
# Far quicker than PLACEHOLDER on text that has none.
_HINT = re.compile(rf"_(?:[{ALPHABET}{ALPHABET.lower()}]{{4}}|\w{{1,12}}\\?\])")


def may_hold_placeholder(text: str) -> bool:
    return _HINT.search(text) is not None


def label_of(written: str) -> str:
    return written.replace("\\", "").strip("[]").upper()


def find_literals(text: str) -> Iterator[Finding]:
    if may_hold_placeholder(text):
        for match in PLACEHOLDER.finditer(text):
            yield Finding(*match.span(), "LITERAL")
