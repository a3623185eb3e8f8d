"""Everything that a route may call. `ops` builds it once for each process."""

import asyncio
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from akcept_graphs.connectors.health import ConnectorHealth
from akcept_graphs.health import Health
from akcept_graphs.history.history import History
from akcept_graphs.knowledge.knowledge import Knowledge
from akcept_graphs.memory.memories import Memories
from akcept_graphs.models.model import Model
from akcept_graphs.overview import Overview
from akcept_graphs.runs.chat import Chat
from akcept_graphs.schedules.schedules import Schedules
from akcept_graphs.threads.directory import Threads
from akcept_graphs.threads.feedback import Feedback
from akcept_graphs.traces.traces import Traces
from akcept_security.audit.review import AuditReview
from akcept_security.background import Background
from akcept_security.gate.gate import Gate
from akcept_security.gate.policy.controls import Controls
from akcept_security.gate.policy.review import PolicyReview
from akcept_security.identity.identity import Identity
from akcept_security.identity.replies import Replies
from akcept_security.privacy.privacy import Privacy
from akcept_security.rotation.status import KeyReport
from akcept_security.rotation.watch import KeyringWatch
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database
from akcept_service.demo import Demo


@dataclass(frozen=True, kw_only=True)
class Services:
    background: Background
    controls: Controls
    policy_review: PolicyReview
    database: Database
    gate: Gate
    connector_health: ConnectorHealth
    keys: Keys
    keyring_watch: KeyringWatch
    key_report: KeyReport
    audit_review: AuditReview
    identity: Identity
    privacy: Privacy
    replies: Replies
    model: Model
    chat: Chat
    history: History
    threads: Threads
    feedback: Feedback
    traces: Traces
    overview: Overview
    health: Health
    knowledge: Knowledge
    memories: Memories
    schedules: Schedules
    # Where people reach Akcept, with no slash at the end.
    public_url: str | None
    cors_origins: tuple[str, ...]
    # Set when the process begins to drain: a stream that has no end of its own should close.
    stopping: asyncio.Event
    demo: Demo | None = None


def services_of(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services
