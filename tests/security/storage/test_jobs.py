import asyncio
import signal
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

import psycopg
import pytest

from akcept_security.background import Background
from akcept_security.storage.jobs import Jobs
from akcept_security.storage.process import Process
from akcept_security.storage.signals import Signals
from tests.harness.postgres import running_postgres


@pytest.fixture
async def database(postgres):
    async with postgres.database(takeover_after="2s") as database:
        yield database


@asynccontextmanager
async def working(*parts):
    background = Background()
    for part in parts:
        part.start(background)
    try:
        yield
    finally:
        await background.close()


def recording(database):
    jobs, done = Jobs(database), []

    async def note(item):
        done.append(item)

    jobs.register("note", note)
    return jobs, done


async def enqueue(database, jobs, item, **options):
    async with database.transaction() as tx:
        jobs.enqueue(tx, "note", item=item, **options)


async def test_a_job_runs_only_if_its_transaction_commits_and_its_time_has_come(database, eventually):
    jobs, done = recording(database)
    with suppress(ZeroDivisionError):
        async with database.transaction() as tx:
            jobs.enqueue(tx, "note", item="undone")
            await tx.flush()
            raise ZeroDivisionError
    async with database.transaction() as tx:
        jobs.enqueue(tx, "note", item="tomorrow", after=timedelta(days=1))
        jobs.enqueue(tx, "note", item=7)
    async with working(jobs):
        await eventually(lambda: done)
    assert done == ["7"]


async def test_the_job_of_a_dead_worker_is_taken_over(database, eventually):
    jobs, done = recording(database)
    await enqueue(database, jobs, "orphan")
    await database.execute(
        """WITH dead AS (INSERT INTO procrastinate_workers DEFAULT VALUES RETURNING id)
        UPDATE procrastinate_jobs SET status = 'doing', worker_id = dead.id FROM dead"""
    )
    async with working(jobs):
        assert await eventually(lambda: done) == ["orphan"]


async def test_a_failed_job_runs_again_even_if_its_failure_could_not_be_written(database, eventually):
    jobs, attempts = Jobs(database), []

    async def fail_once(item):
        attempts.append(item)
        if len(attempts) == 1:
            raise ZeroDivisionError

    jobs.register("note", fail_once)
    await database.execute("DROP FUNCTION procrastinate_retry_job_v2")
    await enqueue(database, jobs, "x")
    async with working(jobs):
        await eventually(lambda: len(attempts) == 2)


async def test_draining_lets_a_running_job_finish_and_takes_no_other(database, eventually):
    jobs, steps, release = Jobs(database), [], asyncio.Event()

    async def slow(item):
        steps.append(f"began {item}")
        await release.wait()
        steps.append(f"ended {item}")

    jobs.register("note", slow)
    await enqueue(database, jobs, 1)
    async with working(jobs):
        await eventually(lambda: steps)
        draining = asyncio.create_task(jobs.drain())
        await database.execute("SELECT pg_sleep(0.1)")
        await enqueue(database, jobs, 2)
        release.set()
        await draining
    assert steps == ["began 1", "ended 1"]
    assert await database.all("SELECT status::text FROM procrastinate_jobs") == [{"status": "todo"}]


async def test_a_process_is_alive_while_it_reports(database, eventually):
    process, background = Process(database), Background()

    async def dead():
        return not (await database.one("SELECT process_is_alive(%s) AS alive", (process.id,)))["alive"]

    await process.start(background)
    assert not await dead()
    await background.close()
    await eventually(dead)


async def test_pool_jobs_and_signals_outlive_a_crash_of_postgres(tmp_path, eventually):
    with running_postgres(tmp_path) as postgres:
        async with postgres.database() as database:
            (jobs, done), signals, heard = recording(database), Signals(database), []
            signals.subscribe("topic", lambda _: 1 / 0)
            signals.subscribe("topic", heard.append)

            async def round_trip(word):
                await signals.send("topic", word)
                return word in heard

            async with working(jobs, signals):
                await eventually(lambda: round_trip("before"))
                await asyncio.gather(*(database.execute("SELECT pg_sleep(0.2)") for _ in range(16)))
                await enqueue(database, jobs, "acknowledged")
                await asyncio.to_thread(postgres.server.stop, signal.SIGQUIT)
                with pytest.raises(psycopg.OperationalError):
                    await database.pool.getconn(timeout=0.3)
                await asyncio.to_thread(postgres.server.revive)

                await enqueue(database, jobs, "after")
                await eventually(lambda: set(done) == {"acknowledged", "after"})
                await eventually(lambda: round_trip("after"))


async def test_a_worker_whose_heartbeat_failed_once_reports_again(database, eventually):
    await database.execute("CREATE SEQUENCE beats")
    await database.execute(
        """CREATE FUNCTION fail_once() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM 1 / (nextval(''beats'') - 1); RETURN NEW; END'"""
    )
    await database.execute(
        "CREATE TRIGGER fail_once BEFORE UPDATE ON procrastinate_workers EXECUTE FUNCTION fail_once()"
    )
    jobs, _ = recording(database)
    async with working(jobs):
        await eventually(lambda: database.all("SELECT FROM beats WHERE last_value > 1"), seconds=30)
