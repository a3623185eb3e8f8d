"""The part of the wiring that exports, erases and ages out people's data."""

from collections.abc import Sequence
from functools import partial

from akcept_graphs.checkpoints.saver import SealedSaver
from akcept_graphs.retention.ratings import Ratings
from akcept_graphs.retention.transcripts import Transcripts
from akcept_graphs.retention.usage import Usage
from akcept_graphs.retention.working_copies import WorkingCopies
from akcept_graphs.runs.chat import Chat
from akcept_ops.settings import Settings
from akcept_security.gate.gate import Gate
from akcept_security.gate.policy.delegations import Delegations
from akcept_security.identity.identity import Identity
from akcept_security.privacy.account import Account
from akcept_security.privacy.act import Papers
from akcept_security.privacy.eraser import JOB, Eraser
from akcept_security.privacy.erasures import Erasures
from akcept_security.privacy.export import Exports
from akcept_security.privacy.holding import Holding
from akcept_security.privacy.holds import Holds
from akcept_security.privacy.operations import Operations
from akcept_security.privacy.privacy import Privacy
from akcept_security.privacy.register import Register
from akcept_security.privacy.retention import AgeOut, Retention
from akcept_security.storage.jobs import Jobs


def wire_privacy(
    settings: Settings,
    features: Sequence[Holding],
    identity: Identity,
    gate: Gate,
    delegations: Delegations,
    chat: Chat,
    jobs: Jobs,
) -> Privacy:
    database, keys, audit, people = chat.database, chat.keys, gate.ledger.audit, identity.people
    periods = settings.retention
    operations = Operations(gate, people, settings.gate.look_up_for, periods.operations)
    saver = SealedSaver(database, keys)
    # In the order of erasure. A run writes usage and proposes operations only while its thread exists.
    holdings = [
        *features,
        Ratings(database, keys),
        Transcripts(chat, saver, periods.threads),
        Usage(database, periods.usage),
        operations,
    ]
    account = Account(database, people, identity.credentials, delegations)
    register = Register(keys)
    papers = Papers(settings.erasure, settings.limits.time_zone)
    eraser = Eraser(
        database, audit, identity, jobs, register, papers, holdings, operations, account, periods.every
    )
    jobs.register(JOB, eraser.job)

    copies = WorkingCopies(database, saver, periods)
    categories: dict[str, AgeOut] = {holding.name: holding.age_out for holding in holdings}
    categories |= {"runs": copies.age_runs, "events": copies.age_events}
    if periods.acts:
        categories["acts"] = partial(register.age_out, period=periods.acts)
    return Privacy(
        holdings=[account, *holdings],
        holds=Holds(database, keys, audit),
        exports=Exports(database, keys, audit, people, [account, *holdings]),
        erasures=Erasures(database, audit, people, register, eraser),
        retention=Retention(database, audit, categories, copies.prune_checkpoints, periods.every),
    )
