"""Every policy that has been in force, by its version."""

from prometheus_client import Gauge

from akcept_security.audit.trail import Audit
from akcept_security.errors import SetupError
from akcept_security.gate.policy.policy import Policy
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database, Reader, Transaction

IN_FORCE = Gauge("akcept_policy_version", "1 for the policy that this process enforces", ["version"])
_STORE = "INSERT INTO policy_versions (version, sealed) VALUES (%s, %s) ON CONFLICT (version) DO "


class Versions:
    def __init__(self, database: Database, keys: Keys, audit: Audit, policy: Policy) -> None:
        self._database = database
        self._keys = keys
        self._audit = audit
        self._policy = policy
        self._stored = False
        self._known = {policy.version: policy}

    async def activate(self) -> None:
        """As a server starts. A version other than the last one started is audited."""
        version = self._policy.version
        async with self._database.transaction() as tx:
            await tx.execute("SELECT pg_advisory_xact_lock(hashtext('akcept policy versions'))")
            previous = await self.last_activated(tx)
            await tx.execute(_STORE + "UPDATE SET sealed = excluded.sealed", self._row())
            if previous != version:
                tx.write(
                    "UPDATE policy_versions SET activated_at = clock_timestamp() WHERE version = %s",
                    (version,),
                )
                self._audit.record(tx, "policy.activated", facts={"version": version, "previous": previous})
        self._stored = True
        IN_FORCE.labels(version).set(1)

    def ensure_stored(self, tx: Transaction) -> None:
        """For a command, which can record an operation without having started a server."""
        if not self._stored:
            tx.write(_STORE + "NOTHING", self._row())
            tx.after_commit(lambda: setattr(self, "_stored", True))

    async def last_activated(self, reader: Reader) -> str | None:
        row = await reader.first(
            """SELECT version FROM policy_versions WHERE activated_at IS NOT NULL
            ORDER BY activated_at DESC LIMIT 1"""
        )
        return row["version"] if row else None

    async def get(self, reader: Reader, version: str) -> Policy | None:
        """None if it was never stored, or if its row was changed."""
        if version not in self._known:
            row = await reader.first("SELECT sealed FROM policy_versions WHERE version = %s", (version,))
            if row is None:
                return None
            try:
                text = self._keys.derived("policy").open(row["sealed"], "policy_versions", version)
                self._known[version] = Policy(text.decode())
            except BrokenSeal, SetupError:
                return None
        return self._known[version]

    def _row(self) -> tuple[str, bytes]:
        version, text = self._policy.version, self._policy.text.encode()
        return version, self._keys.derived("policy").seal(text, "policy_versions", version)
