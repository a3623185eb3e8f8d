import asyncio

from prometheus_client import REGISTRY

from akcept_security.background import Background
from akcept_security.storage.jobs import Jobs
from akcept_security.storage.metrics import measure_storage


async def test_jobs_are_counted_and_a_full_pool_shows(postgres, eventually):
    def value(name, **labels):
        return REGISTRY.get_sample_value(f"akcept_{name}", labels)

    async with postgres.database(pool_size=2) as database:
        jobs, background = Jobs(database), Background()
        jobs.register("rest", asyncio.sleep)
        async with database.transaction() as tx:
            for _ in range(3):
                jobs.enqueue(tx, "rest")
        await database.execute("UPDATE procrastinate_jobs SET attempts = 10 WHERE id = 1")
        measure_storage(database, background)
        await eventually(lambda: (value("jobs", state="due"), value("jobs", state="failing")) == (3, 1))
        await background.close()
        assert value("database_up") == 1

        async with database.pool.connection(), database.pool.connection():
            waiting = asyncio.create_task(database.execute("SELECT 1"))
            await eventually(lambda: value("pool_waiting") == 1)
            assert value("pool_in_use") == value("pool_limit") == 2
        await waiting
        assert value("pool_waiting") == value("pool_in_use") == 0
