"""What a stand-in system remembers: a bounded number of records, kept in a file if one is given."""

import os
from collections import OrderedDict
from pathlib import Path
from typing import Any

import orjson

Record = dict[str, Any]
MAX_RECORDS = 50_000


class Books:
    """Effects in the order received, and one account for each requester. The oldest are forgotten."""

    def __init__(self, file: Path | None) -> None:
        self._file = file
        self.effects: OrderedDict[str, Record] = OrderedDict()
        self.accounts: OrderedDict[str, Record] = OrderedDict()
        self._by_key: dict[str, Record] = {}
        self.received = 0
        if file and file.exists():
            # A last line with no end is a write that a crash cut short, and was never acknowledged.
            for line in file.read_bytes().split(b"\n")[:-1]:
                self._remember(**orjson.loads(line))
            fresh = file.with_suffix(".new")
            fresh.unlink(missing_ok=True)
            records = [{"effect": effect} for effect in self.effects.values()]
            _append(fresh, records + [{"account": account} for account in self.accounts.values()])
            fresh.replace(file)

    def find(self, key: str) -> Record | None:
        return self._by_key.get(key)

    def save(self, effect: Record, account: Record) -> None:
        self._remember(effect, account)
        if self._file:
            _append(self._file, [{"effect": effect, "account": account}])

    def _remember(self, effect: Record | None = None, account: Record | None = None) -> None:
        if effect:
            self.effects[effect["reference"]] = effect
            self.received = max(self.received, effect["number"])
            first = self._by_key.get(effect["key"], effect)
            if first["reference"] == effect["reference"]:
                self._by_key[effect["key"]] = effect
            if len(self.effects) > MAX_RECORDS:
                self._by_key.pop(self.effects.popitem(last=False)[1]["key"], None)
        if account:
            self.accounts[account["owner"]] = account
            self.accounts.move_to_end(account["owner"])
            if len(self.accounts) > MAX_RECORDS:
                self.accounts.popitem(last=False)


def _append(file: Path, lines: list[Record]) -> None:
    with open(file, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as out:
        out.writelines(orjson.dumps(line) + b"\n" for line in lines)
