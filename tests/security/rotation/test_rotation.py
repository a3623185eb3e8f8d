import asyncio
import shutil
from uuid import uuid4

import psycopg
import pytest

from akcept_security.audit.trail import Audit
from akcept_security.audit.verify import verify
from akcept_security.background import Background
from akcept_security.errors import Forbidden, SetupError
from akcept_security.rotation.rotation import Rotation
from akcept_security.rotation.status import KeyReport
from akcept_security.rotation.watch import KeyringWatch
from akcept_security.sealing.cipher import AesGcm
from akcept_security.sealing.keyring import Keyring
from akcept_security.sealing.keys import KeyringOutdated, Keys
from akcept_security.sealing.source import KeyringSource
from akcept_security.storage.process import Process
from tests.harness.trail import someone, write_entries


class Holder:
    """A replica or a command, with its own copy of the keyring. It refreshes only when a test says so."""

    def __init__(self, database, original, folder):
        folder.mkdir()
        self.database = database
        self.file = shutil.copy(original, folder / "keyring")
        self.source = KeyringSource(self.file)
        self.keys = Keys(Keyring.load(self.file), AesGcm())
        self.process = Process(database)
        self.watch = KeyringWatch(self.source, self.keys, database, self.process)
        self.said = []

    async def serve(self):
        background = Background()
        try:
            await self.process.start(background)
            await self.watch.start(background)
        finally:
            await background.close()

    async def receive(self, file):
        shutil.copy(file, self.file)
        await self.watch.refresh()

    def command(self, say=None, wait=0):
        audit = Audit(self.database, self.keys)
        return Rotation(
            self.database, self.keys, audit, self.source, say=say or self.said.append, patience_seconds=wait
        )

    async def rotate(self):
        name = await self.command().stage()
        await self.command().activate(name)
        return name

    async def new_keys(self, count=1):
        made = []
        for start in range(0, count, 50):
            async with self.database.transaction() as tx:
                made += [
                    self.keys.create(tx, uuid4(), "thread", uuid4()) for _ in range(min(50, count - start))
                ]
        return made

    async def opens(self, key):
        return (await self.keys.load(self.database, key.id)).open(key.seal(b"x", "t"), "t") == b"x"


@pytest.fixture
async def database(postgres):
    async with postgres.database(takeover_after="10m") as database:
        yield database


@pytest.fixture
def holder(postgres, database, tmp_path):
    async def holder(keyring=postgres.keyring_file, *, serving=False):
        made = Holder(database, keyring, tmp_path / uuid4().hex)
        await (made.serve() if serving else made.keys.unlock(database))
        return made

    return holder


async def status(database):
    return await KeyReport(database).status(someone("security"))


async def test_after_a_whole_rotation_the_new_key_alone_opens_and_verifies_everything(database, holder):
    admin = await holder()
    old, (key,) = admin.keys.primary, await admin.new_keys()
    signature = admin.keys.authenticator("signature").of("operation")
    await write_entries(database, Audit(database, admin.keys), 2)
    head = await Audit(database, admin.keys).chain.head()
    admin.file.chmod(0o640)

    new = await admin.rotate()
    assert await admin.command().rewrap() == 1
    await admin.command().retire(old)

    assert list(Keyring.load(admin.file).keys) == [new]
    assert admin.file.stat().st_mode & 0o777 == 0o640
    assert old in Keyring.load(admin.file.with_name(f"keyring.with-{old}")).keys
    fresh = await holder(admin.file)
    assert await fresh.opens(key)
    assert fresh.keys.authenticator("signature").matches(signature, "operation")
    assert (await verify(Audit(database, fresh.keys), database.direct_url, [head])).faults == 0
    acts = await database.all("SELECT action FROM audit_entries WHERE action ^@ 'keys' ORDER BY id")
    assert [act["action"] for act in acts] == ["keys.rotated", "keys.rewrapped", "keys.retired"]
    report = await status(database)
    assert [(k.name, k.state, k.data_keys) for k in report.keys] == [(old, "retired", 0), (new, "primary", 2)]
    with pytest.raises(SetupError, match="does not open the database"):
        await holder()


async def test_a_key_becomes_primary_only_when_the_secret_has_reached_every_replica(
    database, holder, tmp_path
):
    early, late = await holder(serving=True), await holder(serving=True)
    old, secret, mounted = early.keys.primary, tmp_path / "secret", early.file.read_bytes()
    new = await early.command().stage(secret)
    assert early.file.read_bytes() == mounted

    await early.receive(secret)
    with pytest.raises(SetupError, match=f"Waiting for replicas to load key {new}"):
        await early.rotate()
    await early.watch.refresh()
    assert await late.opens((await early.new_keys())[0])
    assert [(key.name, key.state) for key in (await status(database)).keys] == [
        (old, "primary"),
        (new, "staged"),
    ]

    await late.receive(secret)
    assert await early.rotate() == new
    await early.watch.refresh()
    assert (early.keys.primary, late.keys.primary) == (new, old)
    assert await late.opens((await early.new_keys())[0])
    with pytest.raises(SetupError, match=f"Waiting for replicas to switch to {new}"):
        await early.command().rewrap()
    await late.watch.refresh()
    assert await early.command().rewrap() == 1
    with pytest.raises(SetupError, match="does not open the database"):
        await holder(serving=True)


async def test_a_key_in_use_is_not_retired(database, holder):
    admin = await holder()
    old = admin.keys.primary
    with pytest.raises(SetupError, match="is the primary key"):
        await admin.command().retire(old)
    with pytest.raises(SetupError, match="has ever been in use"):
        await admin.command().retire("typo")
    slow = await holder()
    await admin.rotate()

    async with database.transaction() as tx:
        slow.keys.create(tx, uuid4(), "thread", None)
        await tx.flush()
        with pytest.raises(SetupError, match="a pause in other work"):
            await admin.command().retire(old)
    with pytest.raises(SetupError, match="is in use"):
        await admin.command().retire(old)
    assert old in Keyring.load(admin.file).keys
    assert (await status(database)).to_rewrap == 1


async def test_a_replica_that_slept_through_a_rotation_does_no_harm_and_recovers(database, holder):
    admin, sleeper = await holder(), await holder(serving=True)
    old = admin.keys.primary
    await database.execute("UPDATE processes SET patience = '0'")
    await admin.rotate()
    (key,) = await admin.new_keys()
    await admin.command().retire(old)

    with pytest.raises(psycopg.errors.NotNullViolation):
        await sleeper.new_keys()
    with pytest.raises(KeyringOutdated):
        await sleeper.opens(key)
    await sleeper.watch.refresh()
    assert not sleeper.watch.holds_primary

    await sleeper.receive(admin.file)
    assert sleeper.watch.holds_primary
    assert await sleeper.opens(key)
    assert await admin.opens((await sleeper.new_keys())[0])


async def test_a_replica_keeps_working_and_says_so_when_its_keyring_is_damaged(database, holder, postgres):
    replica = await holder(serving=True)
    replica.file.write_text("{")
    await replica.watch.refresh()

    assert await replica.opens((await replica.new_keys())[0])
    assert "is not an Akcept keyring" in (await status(database)).replicas[0].problem
    await replica.receive(postgres.keyring_file)
    assert (await status(database)).replicas[0].problem is None


async def test_rewrapping_shows_progress_and_resumes_where_it_was_stopped(database, holder):
    admin = await holder()
    made = await admin.new_keys(700)
    await admin.rotate()

    def die(line):
        assert line == "Rewrapped 500 of 700 data keys."
        raise InterruptedError

    with pytest.raises(InterruptedError):
        await admin.command(say=die).rewrap()
    assert all([await admin.opens(key) for key in made[::50]])
    assert await admin.command().rewrap() == 200
    assert all([await admin.opens(key) for key in made[::50]])


async def test_rewrapping_passes_damaged_and_locked_rows_and_revives_no_erased_key(
    database, holder, eventually
):
    admin = await holder()
    damaged, erased, locked, _ = await admin.new_keys(4)
    await admin.rotate()
    await database.execute("UPDATE data_keys SET owner_id = NULL WHERE id = %s", (damaged.id,))

    async with database.transaction() as tx:
        await tx.execute("DELETE FROM data_keys WHERE id = %s", (erased.id,))
        await tx.execute("SELECT FROM data_keys WHERE id = %s FOR UPDATE", (locked.id,))
        rewrapping = asyncio.create_task(admin.command(wait=60).rewrap())
        await eventually(lambda: "Rewrapped 1 of 4 data keys." in admin.said)
    with pytest.raises(SetupError, match=str(damaged.id)):
        await rewrapping

    assert [key.data_keys for key in (await status(database)).keys] == [1, 3]


async def test_a_staged_keyring_is_never_written_over_an_existing_file(holder):
    admin = await holder()
    before = admin.file.read_bytes()
    with pytest.raises(SetupError, match="never written over"):
        await admin.command().stage(admin.file)
    with pytest.raises(SetupError, match="give --output"):
        await admin.command().stage(admin.file / "below-a-file")
    assert admin.file.read_bytes() == before


async def test_only_security_sees_the_status(database):
    with pytest.raises(Forbidden):
        await KeyReport(database).status(someone("admin", "auditor"))
