"""Runs operations on three processes while faults strike every transition, and checks what came of them."""

import argparse
import asyncio
import logging
import random
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path

from akcept_ops.environment import scrub_environment
from tests.harness.sandbox import sandbox_in_a_thread
from tests.system.faults.checker import RULES, violations
from tests.system.faults.run import every_strike, fault_run, one_strike_at_each_step

say = partial(print, flush=True)


async def main(options, folder, sandbox) -> bool:
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    strikes = (one_strike_at_each_step if options.short else every_strike)(random.Random(options.seed))
    began = time.monotonic()
    async with fault_run(
        folder, sandbox, options.seed, programs=options.postgres, pooled=options.pgbouncer, say=say
    ) as run:
        await run.play(options.operations, strikes)
        found = await violations(run)
        await _report(run)
    say(f"Took {time.monotonic() - began:.0f} s.")
    for rule in RULES:
        say(f"{rule}: {sum(broken == rule for broken, _ in found)}")
    for rule, where in found:
        say(f"BROKEN {rule}: {where}")
    return not found


async def _report(run) -> None:
    async def counts(sql):
        return {row["what"]: row["count"] for row in await run.database.all(f"{sql} GROUP BY 1 ORDER BY 1")}

    figures = {
        "PostgreSQL": (await run.database.one("SHOW server_version"))["server_version"],
        "Faults": dict(run.struck),
        "Plots": dict(Counter(story.plot for story in run.stories)),
        "Orders that met a model fault": sum(bool(story.model_fault) for story in run.stories),
        "Operations": await counts("SELECT state AS what, count(*) FROM operations"),
        "Unknown for a time": await counts(
            "SELECT facts ->> 'code' AS what, count(*) FROM audit_entries WHERE action = 'operation.unknown'"
        ),
        "Ended by": await counts(
            """SELECT action || ' ' || (facts ->> 'evidence') AS what, count(*) FROM audit_entries
            WHERE action IN ('operation.succeeded', 'operation.failed')"""
        ),
        "Runs": await counts(
            "SELECT CASE attempts WHEN 1 THEN 'at once' ELSE 'begun again' END AS what, count(*) FROM runs"
        ),
        "Effects at the broker": len(await run.sandbox.broker.effects("")),
        "Acknowledged messages": sum(len(story.messages) for story in run.stories),
        "Acknowledged decisions": sum(len(story.decisions) for story in run.stories),
        "Audit entries": (await run.database.one("SELECT count(*) FROM audit_entries"))["count"],
    }
    for name, figure in figures.items():
        say(f"{name}: {figure}")


parser = argparse.ArgumentParser(prog="python -m tests.system.faults", description=__doc__)
parser.add_argument("--operations", type=int, default=1000, help="at least this many (default 1000)")
parser.add_argument("--seed", type=int, default=1, help="fixes the plots and the faults, not their timing")
parser.add_argument("--short", action="store_true", help="one fault at each transition instead of six")
parser.add_argument("--pgbouncer", action="store_true", help="connect through it, in transaction mode")
parser.add_argument("--postgres", type=Path, metavar="DIR", help="the folder with `postgres` and `initdb`")
arguments = parser.parse_args()
scrub_environment()
# The stand-ins and the pool would report each fault that the run itself has caused.
logging.disable()
work = Path(tempfile.mkdtemp(prefix="akcept-faults-"))
say(f"Logs and data are in {work}, and stay there unless the run passes.")
with sandbox_in_a_thread() as stand_ins:
    if not asyncio.run(main(arguments, work, stand_ins)):
        sys.exit(1)
shutil.rmtree(work)
