"""Whether the database can be trusted to remember what was sent."""

from akcept_security.errors import SetupError
from akcept_security.storage.database import Reader, Transaction

_STATE = """SELECT quote_ident(current_user) AS role, current_setting('synchronous_commit') AS commit,
    current_setting('fsync')::boolean AS fsync, current_setting('synchronous_standby_names') AS standbys,
    EXISTS (SELECT FROM this_copy JOIN accepted_copy USING (id)) AS accepted"""


async def require_durable(reader: Reader) -> str:
    """Refuses a database that could send an operation twice. Otherwise says what a commit survives."""
    state = await reader.one(_STATE)
    if not state["accepted"]:
        raise SetupError(
            "This database was restored from a dump, and does not know what was sent after it. "
            "Run `akcept restored`."
        )
    if state["commit"] == "off":
        raise SetupError(
            "With synchronous_commit = off, a crash of PostgreSQL forgets what was signed and sent. "
            f"Run: ALTER ROLE {state['role']} SET synchronous_commit = on"
        )
    machine = "commits reach the disk" if state["fsync"] else "fsync is off, so a power cut loses commits"
    if state["standbys"] and state["commit"] != "local":
        return f"{machine}; commits wait for a standby"
    return f"{machine}; no standby is waited for, so treat a failover as a restore"


def accept_copy(tx: Transaction) -> None:
    tx.write("UPDATE accepted_copy SET id = (SELECT id FROM this_copy)")
