"""Three processes under load, struck at one transition after another."""

import asyncio
import random
import signal
import time
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from tests.harness.cluster import (
    own_postgres,
    pgbouncer,
    process_id,
    started_together,
    stopped,
    until_taken_for_dead,
)
from tests.harness.server import Server
from tests.harness.waiting import eventually
from tests.system.faults.stories import PLOTS, POLICY, Story, Telling
from tests.system.faults.traps import POSTGRES_PARAMETERS, Catch, Traps

# Each transition of a run or an operation, and a plot that passes through it.
STEPS = {
    "message > running": "plain",
    "message > parked": "plain",
    "new > pending": "plain",
    "pending > pending": "plain",
    "pending > approved": "plain",
    "pending > rejected": "rejected",
    "pending > withdrawn": "withdrawn",
    "pending > expired": "undecided",
    "approved > executing": "plain",
    "approved > blocked": "drifted",
    "approved > expired": "unsent",
    "approved > withdrawn": "recalled",
    "executing > succeeded": "plain",
    "executing > failed": "refuse",
    "executing > unknown": "lose_reply",
    "unknown > succeeded": "lose_reply",
    "unknown > failed": "error_before",
    "delivery > running": "plain",
    "delivery > finished": "plain",
}
# What happens, and on which side of the transition's commit.
FAULTS = [("kill", "before"), ("kill", "after"), ("pause", "before"), ("pause", "after"), ("cut", "after")]
# These strike while the broker holds the request: before it acts, or before it replies.
AT_THE_BROKER = [("sent", how, side) for how in ("kill", "pause", "crash") for side in ("before", "after")]
_OUTAGES = ("crash", "restart")
_STORIES_AT_ONCE = 16
_PATIENCE_SECONDS = 180


def every_strike(chance):
    strikes = [(step, *fault) for step in STEPS for fault in FAULTS] + AT_THE_BROKER
    strikes += [(step, chance.choice(_OUTAGES), chance.choice(["before", "after"])) for step in STEPS]
    chance.shuffle(strikes)
    # Outages come in five rows, because each row must wait until all three processes are up.
    outages = [strike for strike in strikes if strike[1] in _OUTAGES]
    others = [strike for strike in strikes if strike[1] not in _OUTAGES]
    return [strike for n in range(5) for strike in others[n::5] + outages[n::5]]


def one_strike_at_each_step(chance):
    faults = [*FAULTS * 3, *[("cut", "after")] * 2, ("crash", "after"), ("restart", "before")]
    drawn = chance.sample(faults, len(faults))
    strikes = [(step, *fault) for step, fault in zip(STEPS, drawn, strict=True)]
    return chance.sample([*strikes, ("sent", "pause", "before")], len(strikes) + 1)


@asynccontextmanager
async def fault_run(folder, sandbox, seed, *, programs=None, pooled=False, say=print):
    async with AsyncExitStack() as stack:
        postgres = stack.enter_context(own_postgres(folder, programs, **POSTGRES_PARAMETERS))
        database = {"url": postgres.create_database()}
        if pooled:
            database = await stack.enter_async_context(pgbouncer(database["url"], folder, connections=20))
        settings = sandbox.settings()
        settings |= {
            "connectors": dict.fromkeys(("broker", "brief", "hasty"), settings["connectors"]["broker"]),
            "database": database | {"takeover_after": "3s"},
            "gate": {"look_up_every": "2s"},
            "logs": {"level": "info"},
        }
        first = Server(postgres, folder / "server", settings, POLICY)
        servers = await stack.enter_async_context(started_together(first, first.replica(), first.replica()))
        run = Run(postgres, servers, sandbox, seed, say)
        stack.push_async_callback(run.abandon)
        yield run


class Run:
    def __init__(self, postgres, servers, sandbox, seed, say):
        self.postgres, self.servers, self.sandbox, self.seed, self.say = postgres, servers, sandbox, seed, say
        self.database = servers[0].database
        self.head_file = servers[0].folder / "audit-head"
        self.stories: list[Story] = []
        self.struck: Counter[str] = Counter()
        self._chance = random.Random(seed)
        self._traps = Traps(self.database)
        self._telling: set[asyncio.Task] = set()
        self._healing: set[asyncio.Task] = set()
        self._by_process = {process_id(server): server for server in servers}
        for server in servers:
            server.in_service = True

    async def play(self, operations, strikes):
        await self._traps.install()
        self._operators = [await self.servers[0].user("operator") for _ in range(4)]
        for done, strike in enumerate(strikes, start=1):
            await self._until(lambda: sum(server.in_service for server in self.servers) >= 2)
            if strike[1] in _OUTAGES:
                # An outage would hide a pause, and keep a replacement from starting.
                await self._until(lambda: not self._healing)
            await self._strike(*strike, load=operations * done // len(strikes))
            self.say(
                f"{done}/{len(strikes)}: {strike[1]} {strike[2]} `{strike[0]}`; orders: {len(self.stories)}"
            )
            if done == len(strikes) // 2:
                officer = await self.servers[0].user("security")
                reply = await Telling(self.stories[0], self.servers, self.sandbox).call(
                    officer, "GET", "/audit/head"
                )
                self.head_file.write_text(reply.text)
        while len(self.stories) < operations:
            await self._until(lambda: len(self._telling) < _STORIES_AT_ONCE)
            await self._begin_story()
        await self._wind_up()

    async def abandon(self):
        for task in self._telling | self._healing:
            task.cancel()
        await asyncio.gather(*self._telling, *self._healing, return_exceptions=True)

    async def _strike(self, step, how, side, load):
        # All but the last few go first, so the trap catches work at every stage.
        while len(self.stories) < load - 2:
            await self._until(lambda: len(self._telling) < _STORIES_AT_ONCE)
            await self._begin_story()
        if step == "sent":
            story, catch = await self._catch_at_the_broker(side)
        else:
            story, catch = None, await self._catch(step, side)
        self.struck[how] += 1
        server = self._by_process[catch.process]
        if how in _OUTAGES:
            async with stopped(self.postgres, crash=how == "crash"):
                await asyncio.sleep(self._chance.uniform(0, 2))
        elif how == "cut":
            await self._traps.cut(catch)
        else:
            server.in_service = False
            server.process.send_signal(signal.SIGKILL if how == "kill" else signal.SIGSTOP)
            if catch.backend:
                await (self._traps.cut if how == "kill" else self._traps.let_go)(catch)
            self._spawn(self._healing, self._heal(server, how, catch.process, story), how)
            return
        if story:
            await self.sandbox.broker.clear(story.requester.name)

    async def _catch(self, step, side):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        await self._traps.arm(step, side)
        bait, baited_at = None, 0
        while time.monotonic() < deadline:
            if catch := await self._traps.caught():
                if self._is_in_service(catch.process):
                    return catch
                # The last word of a process that is already struck, or the first of one that is not ready.
                await self._traps.cut(catch)
                await self._traps.arm(step, side)
            elif bait is None or (bait.done() and time.monotonic() > baited_at + 6):
                # Another fault may have turned the last one aside.
                bait, baited_at = await self._begin_story(STEPS[step]), time.monotonic()
            await self._until(lambda: True)
            await asyncio.sleep(0.05)
        raise AssertionError(f"nothing reached `{step}`")

    async def _catch_at_the_broker(self, side):
        while True:
            telling = await self._begin_story("hang_before" if side == "before" else "hang")
            story = self.stories[-1]

            async def arrived(telling=telling, story=story):
                await asyncio.sleep(0.1)
                return telling.done() or await self.sandbox.broker.requests(story.requester.name)

            await eventually(arrived, seconds=_PATIENCE_SECONDS)
            row = await self.database.first(
                "SELECT sender FROM operations WHERE thread_id = %s AND state = 'executing'", (story.thread,)
            )
            if row and self._is_in_service(row["sender"]):
                return story, Catch(0, row["sender"])
            await self.sandbox.broker.clear(story.requester.name)

    def _is_in_service(self, process):
        return process in self._by_process and self._by_process[process].in_service

    async def _heal(self, server, how, process, held: Story | None):
        if how == "pause" or held:
            await until_taken_for_dead(self.database, process)
            # Long enough for every sweep of the others.
            await asyncio.sleep(2.5)
        if held:
            await self.sandbox.broker.clear(held.requester.name)
        if how == "pause":
            server.process.send_signal(signal.SIGCONT)
        else:
            await self._replace(server)
        server.in_service = True

    async def _replace(self, server):
        self._by_process = {id: each for id, each in self._by_process.items() if each is not server}
        await server.restart()
        self._by_process[process_id(server)] = server

    async def _wind_up(self):
        with suppress(AssertionError):
            await self._until(lambda: not self._telling and not self._healing)
        with suppress(AssertionError):
            await eventually(self._is_quiet, seconds=60)
        # People may call an order failed only once its sender is gone and the statement does not have it.
        unknown = await self.database.all("SELECT thread_id, sender FROM operations WHERE state = 'unknown'")
        senders = {self._by_process.get(row["sender"]) for row in unknown} - {None}
        await asyncio.gather(*map(self._replace, senders))
        threads = {str(row["thread_id"]) for row in unknown}
        for story in self.stories:
            if story.thread in threads and not await self.sandbox.broker.effects(story.requester.name):
                await Telling(story, self.servers, self.sandbox).settle_as_failed()
        with suppress(AssertionError):
            await eventually(lambda: self._is_quiet("unknown"), seconds=60)

    async def _is_quiet(self, *also):
        return not await self.database.all(
            """SELECT FROM operations WHERE state = ANY(%s)
            UNION ALL SELECT FROM runs WHERE state IN ('queued', 'running')""",
            (["pending", "approved", "executing", *also],),
        )

    async def _begin_story(self, plot=None):
        chance = random.Random(f"{self.seed} {len(self.stories)}")
        plot = plot or chance.choices(list(PLOTS), PLOTS.values())[0]
        story = Story(plot, chance, await self.servers[0].user(), chance.sample(self._operators, 2))
        self.stories.append(story)
        return self._spawn(self._telling, Telling(story, self.servers, self.sandbox).play(), plot)

    def _spawn(self, tasks, work, name):
        task = asyncio.create_task(work, name=name)
        tasks.add(task)
        return task

    async def _until(self, check):
        def holds():
            for tasks in (self._telling, self._healing):
                for task in [task for task in tasks if task.done()]:
                    tasks.discard(task)
                    if error := task.exception():
                        raise RuntimeError(f"`{task.get_name()}` broke down") from error
            return check()

        await eventually(holds, seconds=_PATIENCE_SECONDS)
