"""What `akcept graph check` finds: faults in the graphs, and parked threads that they could not resume."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from uuid import UUID

from akcept_graphs.assistant.assistants import Assistants
from akcept_graphs.threads.memo import Memo
from akcept_graphs.workflows.outline import doubly_routed
from akcept_graphs.workflows.own_graph import BrokenGraph, OwnGraph
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database

_PARKED = """SELECT t.id, t.owner_id, t.assistant, t.memo, k.keyring_key, k.wrapped
FROM threads t JOIN data_keys k USING (id) WHERE t.holds_messages AND t.id > %s ORDER BY t.id LIMIT 200"""


@dataclass(frozen=True)
class Finding:
    assistant: str
    text: str


def faults_in(assistants: Assistants) -> list[Finding]:
    found = []
    for name, each in assistants.by_name.items():
        if isinstance(each, BrokenGraph):
            found.append(Finding(name, f"{each.settings.graph} cannot be loaded: {each.fault}"))
        elif isinstance(each, OwnGraph):
            found += [
                Finding(
                    name,
                    f"node `{node}` routes by Command and also has an edge to `{target}`, so both would run. "
                    "Remove one.",
                )
                for node, target in doubly_routed(each.graph, each.package)
            ]
    return found


async def stranded_threads(assistants: Assistants, database: Database, keys: Keys) -> AsyncIterator[Finding]:
    after = UUID(int=0)
    while rows := await database.all(_PARKED, (after,)):
        after = rows[-1]["id"]
        for row in rows:
            id, assistant = row["id"], assistants.by_name.get(row["assistant"])
            try:
                memo = Memo.opened(keys.unwrap(id, row["owner_id"], row), row["memo"])
                if isinstance(assistant, OwnGraph) and await assistant.can_resume(id, memo):
                    continue
            except BrokenSeal:
                yield Finding(row["assistant"], f"thread {id} failed its authenticity check.")
                continue
            waits = [f"operation no. {each.number}" for each in memo.parked] + ["a question"] * len(
                memo.questions
            )
            places = sorted({"/".join(each.place) for each in memo.interrupts if each.place})
            where = f" at `{'`, `'.join(places)}`" if places else ""
            yield Finding(
                row["assistant"],
                f"thread {id} waits{where} for {', '.join(waits)}, and this code cannot resume it.",
            )
