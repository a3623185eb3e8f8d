"""What a backup from before an erasure still gives to whoever holds today's keyring."""

import shutil

import pytest

from akcept_ops.wiring import wire
from akcept_security.audit.trail import Audit
from akcept_security.identity.actor import Actor
from akcept_security.rotation.rotation import Rotation
from akcept_security.sealing.cipher import AesGcm
from akcept_security.sealing.keyring import Keyring
from akcept_security.sealing.keys import KeyringOutdated, Keys
from akcept_security.sealing.source import KeyringSource
from tests.harness.client import new_person
from tests.harness.server import Installation


async def test_a_backup_opens_an_erased_thread_until_the_keyring_key_is_retired(postgres, tmp_path):
    keyring = shutil.copy(postgres.keyring_file, tmp_path / "keyring")
    settings = Installation(postgres, tmp_path, {"keyring": str(keyring)}).settings()
    async with wire(settings, working=False) as services:
        database, keys, erasures = services.database, services.keys, services.privacy.erasures
        person, _ = await new_person(services.identity, database)
        thread = await services.threads.create(Actor(person), "default")
        await services.threads.rename(Actor(person), thread, "Тайна")
        backup = await database.one(
            "SELECT * FROM threads JOIN data_keys USING (id) WHERE id = %s", (thread,)
        )

        def title_in_backup():
            key = Keys(Keyring.load(keyring), AesGcm()).unwrap(thread, person.id, backup)
            return key.open(backup["title"], "threads", thread, "title").decode()

        await erasures.request(None, person.id, "Уволен")
        await erasures.confirm(None, person.id, by="Администратор")
        await erasures.eraser.advance(person.id)
        assert title_in_backup() == "Тайна"

        old = keys.primary
        source = KeyringSource(keyring)
        rotation = Rotation(database, keys, Audit(database, keys), source, say=print, patience_seconds=0)
        await rotation.activate(await rotation.stage())
        await rotation.rewrap()
        await rotation.retire(old)

        with pytest.raises(KeyringOutdated):
            title_in_backup()
        assert "Уволен" in await erasures.paper(None, person.id, "act")
