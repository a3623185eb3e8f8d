"""What the gate tells Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

from akcept_security.gate.operation import Operation, State
from akcept_security.storage.database import Reader

MOVES = Counter("akcept_operation_transitions", "Operations that entered a state", ["connector", "state"])
REFUSED = Counter("akcept_calls_refused", "Tool calls refused before a card existed")
READS = Counter("akcept_connector_reads", "Reads through connectors", ["connector", "outcome"])
DAMAGED = Counter("akcept_ledger_damaged_rows", "Reads of ledger rows that were changed outside Akcept")
CONTRADICTED = Counter("akcept_operations_contradicted", "Late replies that contradict a recorded outcome")
# Every replica reports the same figures for the whole installation: take max(), not sum().
OPEN = Gauge("akcept_operations_open", "Operations that have not ended", ["state"])
OLDEST = Gauge(
    "akcept_operations_oldest_seconds",
    "Age of the oldest operation that has not ended; if approved, since its last signature",
    ["state"],
)
CONNECTOR_UP = Gauge("akcept_connector_up", "Whether the connector last listed its tools", ["connector"])
TOOLS_OFF = Gauge("akcept_connector_tools_off", "Tools that are off: changed or faulty", ["connector"])
TO_SIGN = Histogram(
    "akcept_operation_signing_seconds",
    "From the proposal to its last signature",
    buckets=(2, 5, 15, 60, 300, 900, 3600, 4 * 3600, 24 * 3600),
)
SENDING = Histogram("akcept_operation_sending_seconds", "How long the target took to reply", ["connector"])


def count_move(before: Operation, after: Operation) -> None:
    MOVES.labels(after.connector, str(after.reported_state)).inc()
    if after.state is State.APPROVED:
        TO_SIGN.observe((after.changed_at - before.created_at).total_seconds())


async def measure_queue(reader: Reader) -> None:
    states = [state.value for state in State if not state.final]
    rows = await reader.all(
        # The time that people took to sign says nothing of the executor.
        """SELECT state, count(*) AS count, extract(epoch FROM now() - min(
                  CASE state WHEN 'approved' THEN changed_at ELSE created_at END))::float AS age
           FROM operations WHERE state = ANY(%s::text[]) AND (batch_id IS NULL OR state = 'unknown')
           GROUP BY state""",
        (states,),
    )
    found = {row["state"]: row for row in rows}
    for state in states:
        OPEN.labels(state).set(found[state]["count"] if state in found else 0)
        OLDEST.labels(state).set(found[state]["age"] if state in found else 0)
