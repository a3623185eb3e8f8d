"""How fast the audit trail is verified, linked and searched, and whether memory grows with it."""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from uuid import uuid4

import psutil

from akcept_security.audit.review import AuditFilter, AuditReview
from akcept_security.audit.trail import Audit
from tests.harness.postgres import running_postgres
from tests.harness.trail import someone, write_entries

FACTS = {
    "tool": "bank.createPayment",
    "state": "approved",
    "revision": 1,
    "policy_version": "3f9c1a77d2e04b56",
}
DETAILS = {"request": "Оплати счёт поставщика. " * 10}


async def peak_megabytes(review: AuditReview) -> float:
    """Of the whole process, since the driver keeps its rows outside Python's heap."""
    process, verifying, peak = psutil.Process(), asyncio.create_task(review.verify(None)), 0
    while not verifying.done():
        peak = max(peak, process.memory_info().rss)
        await asyncio.sleep(0.01)
    await verifying
    return peak / 2**20


async def milliseconds(work) -> float:
    started = time.perf_counter()
    await work
    return (time.perf_counter() - started) * 1000


async def measure(postgres, count: int) -> None:
    async with postgres.database() as database:
        keys = await postgres.keys(database)
        audit = Audit(database, keys)
        review = AuditReview(database, keys, audit)

        async def grow(by: int) -> None:
            for _ in range(by // 100):
                about = {"actor": uuid4(), "operation": uuid4(), "facts": FACTS}
                await write_entries(database, audit, 50, **about)
                await write_entries(database, audit, 50, details=(keys.derived("audit"), DETAILS), **about)
                await audit.chain.link()

        await grow(count // 4)
        small = await peak_megabytes(review)
        await grow(count - count // 4)
        await database.execute("VACUUM ANALYZE audit_entries")
        started = time.perf_counter()
        result = await review.verify(None)
        rate = count / (time.perf_counter() - started)
        assert (result.entries, result.faults) == (count, 0)
        print(f"audit verify, {count:,} entries: {rate:,.0f} a second (at least 50,000)")
        large = await peak_megabytes(review)
        print(f"audit verify, peak memory: {large:.1f} MB (as for a quarter of the entries: {small:.1f} MB)")

        links, pages = [], []
        for _ in range(50):
            await write_entries(database, audit, 4)
            # Past the pause between two passes, which is waiting and not work.
            await asyncio.sleep(0.05)
            links.append(await milliseconds(audit.link_operation(uuid4())))
            pages.append(await milliseconds(review.search(someone("auditor"), AuditFilter(action="test"))))
        print(f"linking one operation's entries: {median(links):.1f} ms (under 2)")
        print(f"a page of 50 audit entries: {median(pages):.1f} ms (under 20)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, running_postgres(Path(folder)) as postgres:
        asyncio.run(measure(postgres, 20_000 if "--quick" in sys.argv else 400_000))
