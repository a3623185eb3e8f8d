"""The part of the wiring that runs graphs: threads, assistants and their runs."""

from akcept_graphs.assistant.assistants import Assistants
from akcept_graphs.runs.budgets import Budgets
from akcept_graphs.runs.chat import Chat
from akcept_graphs.runs.deliveries import Deliveries
from akcept_graphs.runs.runner import Runner
from akcept_graphs.runs.turn import TurnParts
from akcept_graphs.threads.directory import Threads
from akcept_graphs.threads.events import EventLog
from akcept_graphs.threads.feed import Feed
from akcept_graphs.traces.tracer import Tracer
from akcept_ops.settings import Settings
from akcept_security.gate.gate import Gate
from akcept_security.gate.policy.controls import Controls
from akcept_security.identity.people import People
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database
from akcept_security.storage.process import Process
from akcept_security.storage.signals import Signals


def wire_chat(
    settings: Settings,
    *,
    database: Database,
    keys: Keys,
    process: Process,
    signals: Signals,
    people: People,
    controls: Controls,
    gate: Gate,
    tracer: Tracer,
    threads: Threads,
    assistants: Assistants,
) -> Chat:
    limits = settings.limits
    log = EventLog(keys)
    feed = Feed(database, keys, log, signals, process)
    budgets = Budgets(limits)
    parts = TurnParts(database, people, gate, assistants, log, feed, budgets, limits, tracer)
    runner = Runner(parts, keys, process, signals)
    deliveries = Deliveries(keys, log, feed, runner)
    gate.observers.append(deliveries.observe)
    gate.ledger.damage_observers.append(deliveries.observe_damage)
    return Chat(database, keys, threads, assistants, log, feed, runner, budgets, controls, limits)
