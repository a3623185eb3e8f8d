"""The one place where Akcept's objects are made and handed to each other."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from akcept_graphs.checkpoints.saver import SealedSaver
from akcept_graphs.connectors.building import build_connectors
from akcept_graphs.connectors.health import ConnectorHealth
from akcept_graphs.health import Health
from akcept_graphs.history.history import History
from akcept_graphs.knowledge.knowledge import Knowledge
from akcept_graphs.memory.holding import OwnMemory
from akcept_graphs.memory.memories import Memories
from akcept_graphs.memory.store import PersonalStore
from akcept_graphs.memory.tools import Recall, Remember
from akcept_graphs.models.model import Model
from akcept_graphs.overview import Overview
from akcept_graphs.retention.traces import KeptTraces
from akcept_graphs.runs.chat import Chat
from akcept_graphs.schedules.holding import OwnSchedules
from akcept_graphs.schedules.schedules import Schedules
from akcept_graphs.threads.directory import Threads
from akcept_graphs.threads.events import EventLog
from akcept_graphs.threads.feedback import Feedback
from akcept_graphs.traces.tracer import Tracer
from akcept_graphs.traces.traces import Traces
from akcept_ops.environment import disable_langsmith
from akcept_ops.policy import hold_to_definitions, load_policy, tool_levels, tools_without_amount
from akcept_ops.settings import Settings
from akcept_ops.storage import open_storage
from akcept_ops.wiring.assistants import wire_assistants
from akcept_ops.wiring.chat import wire_chat
from akcept_ops.wiring.privacy import wire_privacy
from akcept_security.audit.review import AuditReview
from akcept_security.audit.siem import SiemFeed
from akcept_security.audit.trail import Audit
from akcept_security.background import Background
from akcept_security.gate.gate import Gate
from akcept_security.gate.outcomes import QUEUE
from akcept_security.gate.policy.controls import Controls
from akcept_security.gate.policy.review import PolicyReview
from akcept_security.gate.policy.terms import Clock, wall_clock
from akcept_security.identity.identity import Identity
from akcept_security.identity.replies import Replies
from akcept_security.notices.occasions import Audience
from akcept_security.notices.outbox import Outbox
from akcept_security.privacy.holding import Holding
from akcept_security.rotation.status import KeyReport
from akcept_security.rotation.watch import KeyringWatch
from akcept_security.storage.durability import require_durable
from akcept_security.storage.jobs import Jobs
from akcept_security.storage.metrics import measure_storage
from akcept_security.storage.process import Process
from akcept_security.storage.signals import Signals
from akcept_service.services import Services


@asynccontextmanager
async def wire(
    settings: Settings, *, working: bool = True, executor: bool = False, clock: Clock = wall_clock
) -> AsyncIterator[Services]:
    """With `working=False`, as for a command, no jobs, sweeps or takeovers run. `clock` is the gate's.

    An `executor` works only on signed operations: it runs no graph, and calls nothing but their targets.
    """
    disable_langsmith()
    if executor:
        # Customers' graphs are not even imported beside the write credentials.
        settings = settings.model_copy(update={"assistants": {}})
    policy = load_policy(settings)
    async with AsyncExitStack() as stack:
        storage = await stack.enter_async_context(open_storage(settings))
        database, keys = storage.database, storage.keys
        if working:
            await require_durable(database)
        background = Background()
        process = Process(database)
        signals = Signals(database)
        jobs = Jobs(database, settings.drain_within)
        audit = Audit(database, keys)
        holdings: list[Holding] = []
        keyring_watch = KeyringWatch(storage.keyring, keys, database, process)
        identity = Identity(database, keys, audit, settings.identity)
        replies = Replies(database, keys, process.id)
        controls = Controls(database, keys, audit, identity.people, policy, settings.connectors, clock=clock)
        connectors = build_connectors(settings.connectors)
        for connector in connectors.values():
            stack.push_async_callback(connector.close)
        gate = Gate(
            settings.gate,
            connectors,
            database=database,
            keys=keys,
            audit=audit,
            identity=identity,
            controls=controls,
            jobs=jobs,
            process=process,
            signals=signals,
            clock=clock,
        )
        audience = Audience(identity.people, controls)
        outbox = Outbox(settings.notices, settings.public_url, gate, process, audience)
        model = Model(settings.model)
        stack.push_async_callback(model.close)
        threads = Threads(database, keys, EventLog(keys))
        knowledge = Knowledge(
            settings.knowledge,
            threads=threads,
            database=database,
            keys=keys,
            gate=gate,
            people=identity.people,
            signals=signals,
            model=model,
            result_characters=settings.assistant.result_characters,
        )
        stack.push_async_callback(knowledge.readers.close)
        memories = Memories(database, keys, signals)
        holdings += [*knowledge.holdings, OwnMemory(memories)]
        saver = SealedSaver(database, keys)
        assistants = wire_assistants(
            settings,
            stack,
            saver=saver,
            model=model,
            built_ins=[*knowledge.tools, Remember(memories), Recall(memories)],
            attachments=knowledge.attachments,
            store_for=lambda person_id: PersonalStore(memories, person_id),
        )
        tracer = Tracer(settings.traces)
        traces = Traces(database, keys, audit, tracer.stores)
        holdings.append(KeptTraces(traces, settings.retention.traces))
        if tracer.exporter:
            stack.push_async_callback(tracer.exporter.close)
        chat = wire_chat(
            settings,
            tracer=tracer,
            database=database,
            keys=keys,
            process=process,
            signals=signals,
            people=identity.people,
            controls=controls,
            gate=gate,
            threads=threads,
            assistants=assistants,
        )
        schedules = Schedules(settings.schedules, chat, identity, audit, jobs, clock)
        holdings.append(OwnSchedules(database, schedules.records, settings.retention.threads))
        # After every feature has added its holding.
        privacy = wire_privacy(settings, holdings, identity, gate, controls.delegations, chat, jobs)
        stopping = asyncio.Event()

        # The stack closes in reverse: background work ends before anything above is closed under it.
        if working:
            stack.push_async_callback(process.leave)
        stack.push_async_callback(background.close)
        if working:
            await process.start(background)
            await keyring_watch.start(background)
            signals.start(background)
            measure_storage(database, background)
            audit.start(background)
            await gate.start(background)
            hold_to_definitions(settings, controls, gate.catalogue)
            await controls.start(background)
            if executor:
                chat.feed.start(background)
                jobs.start(background, [QUEUE])
            else:
                for name, siem in settings.audit.siem.items():
                    SiemFeed(name, siem, database, keys, audit, process).start(background)
                identity.start(background)
                replies.start(background)
                outbox.start(background)
                privacy.retention.start(background)
                jobs.start(background, () if settings.gate.execute else sorted(jobs.queues - {QUEUE}))
                await knowledge.start(background)
                memories.start(background)
                schedules.firings.start(background)
                if tracer.exporter:
                    tracer.exporter.start(background)
                chat.start(background)
            draining = background.spawn("drain", _drain_when(stopping, settings, chat, jobs, gate))
            stack.push_async_callback(asyncio.wait, [draining])
            stack.callback(stopping.set)

        yield Services(
            background=background,
            connector_health=ConnectorHealth(connectors, gate.catalogue, database, audit),
            controls=controls,
            database=database,
            gate=gate,
            keys=keys,
            keyring_watch=keyring_watch,
            key_report=KeyReport(database),
            audit_review=AuditReview(database, keys, audit),
            identity=identity,
            replies=replies,
            model=model,
            policy_review=PolicyReview(
                database, controls, identity.people, tool_levels(settings), tools_without_amount(settings)
            ),
            privacy=privacy,
            public_url=settings.public_url,
            cors_origins=settings.cors.origins,
            stopping=stopping,
            chat=chat,
            traces=traces,
            history=History(chat),
            knowledge=knowledge,
            memories=memories,
            schedules=schedules,
            threads=chat.threads,
            overview=Overview(database, identity.people),
            health=Health(database, model),
            feedback=Feedback(database, keys, chat.threads, chat.log),
        )


async def _drain_when(
    stopping: asyncio.Event, settings: Settings, chat: Chat, jobs: Jobs, gate: Gate
) -> None:
    """From the signal on, no new work is taken, and all that is under way shares one deadline."""
    await stopping.wait()
    seconds = settings.drain_within.total_seconds()
    deadline = time.monotonic() + seconds

    async def drain_sending() -> None:
        await jobs.drain()
        await gate.executor.drain(max(deadline - time.monotonic(), 0))

    await asyncio.gather(chat.drain(seconds), drain_sending())
