"""One run of a set of cases, from the scratch installation to the results."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from uuid import uuid4

from akcept_ops.evals.cases import Case, CaseSet
from akcept_ops.evals.checks import faults
from akcept_ops.evals.player import Played, Player
from akcept_ops.evals.results import Result, Results
from akcept_ops.evals.scratch import scratch_installation
from akcept_ops.logs import LogSettings, configure_logging
from akcept_ops.settings import Settings
from akcept_ops.storage import Storage, open_storage
from akcept_security.audit.trail import Audit
from akcept_security.errors import SetupError
from akcept_security.gate.policy.naming import person_named
from akcept_security.identity.actor import Person
from akcept_security.identity.people import People

_OUTAGES = {
    f"model_{cause}" for cause in ("unavailable", "busy", "timeout", "sign_in", "quota", "misconfigured")
}
_OUTAGES_IN_A_ROW = 3


async def run_cases(
    site: Settings,
    cases: CaseSet,
    wanted: Sequence[Case],
    *,
    user: str | None,
    database_url: str | None,
    say: Callable[[str], None],
) -> Results:
    sandbox = cases.file.systems == "sandbox"
    if sandbox and user:
        raise SetupError("This set runs on the sandbox's systems, where --user has no meaning.")
    if not sandbox and not user:
        raise SetupError("This set reads from your own systems. Say with whose rights: --user NAME.")
    configure_logging(LogSettings(level="error"))
    results = Results(at=datetime.now(UTC), labelled_by=cases.file.labelled_by)
    async with AsyncExitStack() as stack:
        live = await stack.enter_async_context(open_storage(site)) if user else None
        employee = Person(uuid4(), "employee", "Сотрудник", frozenset({"employee"}))
        person = await _person(live, user) if live and user else employee
        say("Starting a scratch database…")
        scratch = scratch_installation(site, sandbox=sandbox, database_url=database_url)
        player = Player(await stack.enter_async_context(scratch), cases, person)
        await player.prepare()
        for number, case in enumerate(wanted, start=1):
            began = time.monotonic()
            played = await player.play(case)
            if live:
                await _audit_reads(live, person, played)
            result = _judged(case, played, time.monotonic() - began)
            _add(results, result, played)
            say(_progress(result, number, len(wanted)))
            if [each.verdict for each in results.cases[-_OUTAGES_IN_A_ROW:]] == [
                "unjudged"
            ] * _OUTAGES_IN_A_ROW:
                raise SetupError(
                    "Three cases in a row met an outage, so the rest were not run. Run `akcept doctor`."
                )
    return results


async def _person(live: Storage, name: str) -> Person:
    person = await person_named(People(live.keys), live.database, name)
    if person.disabled:
        raise SetupError(f"The account {name} is disabled.")
    return person


async def _audit_reads(live: Storage, person: Person, played: Played) -> None:
    """The reads were real, and the scratch audit trail that holds them is about to be deleted."""
    steps = (step for trace in played.traces for step in trace.steps)
    if reads := Counter(step.name for step in steps if step.kind == "tool" and "." in step.name):
        async with live.database.transaction() as tx:
            Audit(live.database, live.keys).record(tx, "eval.read", subject=person.id, facts={"tools": reads})


def _judged(case: Case, played: Played, seconds: float) -> Result:
    observed = played.observed
    found = faults(case.expect, observed)
    outage = observed.error in _OUTAGES or any(
        call.refusal == "connector_unavailable" for call in observed.calls
    )
    return Result(
        name=case.name,
        verdict="passed" if not found else "unjudged" if outage else "failed",
        faults=found,
        answer=observed.answer,
        seconds=round(seconds, 2),
        tokens=sum(trace.prompt_tokens + trace.completion_tokens for trace in played.traces),
    )


def _add(results: Results, result: Result, played: Played) -> None:
    results.cases.append(result)
    facts = [step.facts for trace in played.traces for step in trace.steps]
    results.models = sorted({*results.models, *(str(f["answered_by"]) for f in facts if "answered_by" in f)})
    results.prompt_versions = sorted({*results.prompt_versions, *(t.prompt_version for t in played.traces)})


def _progress(result: Result, number: int, total: int) -> str:
    verdict = result.verdict if result.verdict == "passed" else result.verdict.upper()
    lines = [f"[{number:>{len(str(total))}}/{total}] {verdict:<8} {result.name} ({result.seconds:.1f} s)"]
    lines += [f"    {fault}" for fault in result.faults]
    if result.faults and result.answer:
        lines.append(f"    answer: {' '.join(result.answer.split())[:300]}")
    # The model's text must not drive the terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)
