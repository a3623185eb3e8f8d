import hmac
import json
import os
from uuid import uuid4

import pytest

from akcept_security.errors import SetupError
from akcept_security.sealing.cipher import AesGcm, BrokenSeal
from akcept_security.sealing.keyring import Keyring
from akcept_security.sealing.keys import KeyDestroyed, Keys
from akcept_security.sealing.source import load_cipher
from akcept_security.storage.schema import migrate


async def new_key(database, keys, owner=None):
    async with database.transaction() as tx:
        return keys.create(tx, uuid4(), "thread", owner)


async def test_a_value_opens_only_unchanged_in_its_own_row_with_its_own_key(database, keys):
    key, other = await new_key(database, keys), await new_key(database, keys)
    sealed = key.seal(b"secret", "messages", 1, "text")

    assert (await keys.load(database, key.id)).open(sealed, "messages", 1, "text") == b"secret"
    assert sealed != key.seal(b"secret", "messages", 1, "text")
    flipped = [sealed[:n] + bytes([sealed[n] ^ 1]) + sealed[n + 1 :] for n in range(len(sealed))]
    for value in (*flipped, sealed[:-1], sealed[:20], b"secret", b""):
        with pytest.raises(BrokenSeal):
            key.open(value, "messages", 1, "text")
    for place in (("messages", 2, "text"), ("messages", "1", "text"), ("messages", 1), ("notes", 1, "text")):
        with pytest.raises(BrokenSeal):
            key.open(sealed, *place)
    with pytest.raises(BrokenSeal):
        other.open(sealed[:1] + other.id.bytes + sealed[17:], "messages", 1, "text")


async def test_a_data_key_cannot_be_given_to_another_owner_or_row(database, keys):
    owner = uuid4()
    given, swapped, source = [await new_key(database, keys, owner) for _ in range(3)]
    await database.execute("UPDATE data_keys SET owner_id = %s WHERE id = %s", (uuid4(), given.id))
    await database.execute(
        "UPDATE data_keys SET wrapped = (SELECT wrapped FROM data_keys WHERE id = %s) WHERE id = %s",
        (source.id, swapped.id),
    )

    for key in (given, swapped):
        with pytest.raises(BrokenSeal):
            await keys.load(database, key.id)
    await database.execute("DELETE FROM data_keys WHERE id = %s", (source.id,))
    with pytest.raises(KeyDestroyed):
        await keys.load(database, source.id)


async def test_each_purpose_has_its_own_key_and_parts_cannot_be_regrouped(keys):
    mac = keys.authenticator("a").of("ab", "c")

    assert keys.authenticator("a").matches(mac, "ab", "c")
    assert not keys.authenticator("a").matches(mac, "a", "bc")
    assert not keys.authenticator("b").matches(mac, "ab", "c")
    with pytest.raises(BrokenSeal):
        keys.derived("b").open(keys.derived("a").seal(b"x", "t"), "t")


async def test_a_wrong_keyring_is_refused_before_anything_is_written(database, tmp_path):
    wrong = Keys(Keyring.create(tmp_path / "keyring"), AesGcm())
    before = await database.all("SELECT * FROM data_keys, keyring_keys")

    with pytest.raises(SetupError, match="This keyring does not open the database"):
        await wrong.unlock(database)
    with pytest.raises(SetupError, match="Nothing was written"):
        await migrate(database.direct_url, wrong.prepare)
    assert await database.all("SELECT * FROM data_keys, keyring_keys") == before


def test_a_keyring_is_private_never_replaced_and_survives_an_editor(tmp_path):
    path = tmp_path / "keyring"
    keyring = Keyring.create(path)

    assert path.stat().st_mode & 0o777 == 0o600
    with pytest.raises(FileExistsError):
        Keyring.create(path)
    assert list(tmp_path.iterdir()) == [path]
    assert repr(keyring.keys[keyring.newest]) not in repr(keyring)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert Keyring.load(path) == keyring


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not an Akcept keyring"),
        pytest.param(" " * 2**20 + "{}", "larger than 1 MB", id="large"),
        (json.dumps({"newest": "a", "keys": {}}), "key a is missing"),
        (json.dumps({"newest": "a", "keys": {"a": "A" * 43 + "="}}), "does not match its name"),
        (json.dumps({"newest": "a", "keys": {"a": "ы"}}), "does not match its name"),
        (json.dumps({"newest": "a", "keys": {"a": "vault:v1:AAAA"}}), "`sealing.vault` is not set"),
    ],
)
def test_a_damaged_keyring_is_named_with_its_fault(tmp_path, content, cause):
    (tmp_path / "keyring").write_text(content)
    with pytest.raises(SetupError, match=cause):
        Keyring.load(tmp_path / "keyring")


class SiteCipher(AesGcm):
    def encrypt(self, key, plain, associated):
        return super().encrypt(key[::-1], plain, associated)

    def decrypt(self, key, sealed, associated):
        return super().decrypt(key[::-1], sealed, associated)

    def mac(self, key, message):
        return hmac.digest(key, message, "sha3_256")


class Unbound(AesGcm):
    def encrypt(self, key, plain, associated):
        return super().encrypt(key, plain, b"")

    def decrypt(self, key, sealed, associated):
        return super().decrypt(key, sealed, b"")


class Unkeyed(AesGcm):
    def mac(self, key, message):
        return super().mac(b"", message)


class Unsteady(AesGcm):
    def mac(self, key, message):
        return os.urandom(32)


async def test_a_plugged_cipher_seals_a_database_that_the_default_one_cannot_open(postgres, new_services):
    url = postgres.create_database(migrated=False)
    keyring, name = Keyring.load(postgres.keyring_file), f"{__name__}:SiteCipher"
    await migrate(url, Keys(keyring, load_cipher(name)).prepare)

    async with new_services({"database": {"url": url}, "sealing": {"cipher": name}}, working=False) as site:
        key = await new_key(site.database, site.keys)
        assert (await site.keys.load(site.database, key.id)).open(key.seal(b"x", "t"), "t") == b"x"
        with pytest.raises(SetupError, match=r"another `sealing\.cipher`"):
            await Keys(keyring, AesGcm()).unlock(site.database)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Unbound", "other associated data"), ("Unkeyed", "on the key"), ("Unsteady", "same"), ("No", "Cannot")],
)
def test_a_faulty_cipher_is_refused(name, cause):
    with pytest.raises(SetupError, match=cause):
        load_cipher(f"{__name__}:{name}")
