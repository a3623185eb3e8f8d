"""Judges a run by three records: what people were told, what the broker did, and what Akcept now says."""

import asyncio
import re
from collections import Counter, defaultdict

from tests.system.faults.stories import FINAL, Story, Telling

RULES = (
    "effect without signatures",
    "second effect",
    "untrue state",
    "message lost or doubled",
    "decision lost",
    "thread stuck",
    "audit broken",
    "server error",
)
_BUG = re.compile(r'"type":"(Key|Type|Attribute|Index|Assertion|Value)Error"')


async def violations(run) -> list[tuple[str, str]]:
    """(rule, where) for each."""
    effects = defaultdict(list)
    for effect in await run.sandbox.broker.effects(""):
        effects[effect["requester"]].append(effect)
    found, few = [], asyncio.Semaphore(6)

    async def judge(story):
        async with few:
            own = effects.pop(story.requester.name, [])
            rules = await _broken_in(story, Telling(story, run.servers, run.sandbox), own)
            found.extend((rule, f"{story.plot} story, thread {story.thread}") for rule in rules)

    await asyncio.gather(*map(judge, run.stories))
    found += [("effect without signatures", f"in the name of {name!r}") for name in effects]
    for row in await run.database.all("SELECT thread_id FROM runs WHERE state IN ('queued', 'running')"):
        found.append(("thread stuck", f"thread {row['thread_id']} has an open run"))
    verified = await run.servers[0].cli("audit", "verify", "--head", run.head_file)
    if verified.returncode:
        found.append(("audit broken", verified.stdout + verified.stderr))
    untold = await run.database.all(
        """SELECT id FROM operations o WHERE NOT EXISTS (
            SELECT FROM audit_entries WHERE operation = o.id AND action = 'operation.' || o.state)"""
    )
    # Akcept gets over these by trying again, but none should happen.
    if "deadlock detected" in run.postgres.server.log_file.read_text(errors="replace"):
        found.append(("server error", "a deadlock, in PostgreSQL's log"))
    found += [("server error", str(each.log_file)) for each in run.servers if _BUG.search(each.logs())]
    return found + [("audit broken", f"no entry for the end of operation {row['id']}") for row in untold]


async def _broken_in(story: Story, telling: Telling, effects: list[dict]) -> list[str]:
    if story.shown is None:
        return ["thread stuck"]
    card = await telling.card()
    reply = await telling.call(story.requester, "GET", f"/threads/{story.thread}/messages")
    transcript = reply.json()["items"]
    kept = Counter((each["person"]["name"], each["verdict"]) for each in card["decisions"])
    told = [each["operation"] for each in transcript if each["role"] == "operation"]
    broken = {
        "effect without signatures": any(not _is_signed(each, story, card, kept) for each in effects),
        "second effect": len(effects) > 1 or len({each["id"] for each in told}) > 1,
        "untrue state": card["state"] not in FINAL or (card["state"] == "succeeded") != bool(effects),
        "message lost or doubled": [m["text"] for m in transcript if m["role"] == "user"] != story.messages,
        "decision lost": any(kept[decision] != 1 for decision in story.decisions),
        "thread stuck": not told or told[-1]["state"] != card["state"],
        "server error": story.server_errors,
    }
    return [rule for rule in RULES if broken.get(rule)]


def _is_signed(effect: dict, story: Story, card: dict, kept: Counter) -> bool:
    """By the requester and by somebody else, who both really approved, on the arguments that they saw."""
    signers = set(effect["signers"])
    sent = {name: value for name, value in effect["arguments"].items() if name != "confirm_margin_trade"}
    return (
        story.requester.name in signers
        and len(signers) == 2
        and signers <= story.approvers
        and all(kept[name, "approve"] for name in signers)
        and not any(verdict in ("reject", "withdraw") for _, verdict in story.decisions)
        and card["digest"] == story.shown["digest"]
        and sent == {name: card["arguments"][name] for name in ("ticker", "side", "lots", "price")}
        and sent == story.order
    )
