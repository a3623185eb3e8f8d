"""The keys that wrap every data key, and the file that holds them. They never enter the database."""

import base64
import contextlib
import hashlib
import os
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, ValidationError

from akcept_security.errors import SetupError
from akcept_security.sealing.cipher import KEY_BYTES

_MAX_FILE_BYTES = 1024 * 1024


def name_of(secret: bytes) -> str:
    """A name is a fingerprint, so replicas that report the same name hold the same key."""
    return hashlib.sha256(b"akcept keyring key" + secret).hexdigest()[:12]


def in_vault(stored: str) -> bool:
    return stored.startswith("vault:")


class KeyringFile(BaseModel):
    newest: str
    # Each is the key in base64, or what Vault made of that.
    keys: dict[str, str]

    @classmethod
    def read(cls, path: Path) -> KeyringFile:
        try:
            if path.stat().st_size > _MAX_FILE_BYTES:
                raise SetupError(f"{path} is larger than {_MAX_FILE_BYTES // 2**20} MB, so it is no keyring.")
            with path.open(encoding="utf-8-sig") as file:
                stored = cls.model_validate_json(file.read(_MAX_FILE_BYTES))
        except OSError as error:
            raise SetupError(f"Cannot read the keyring {path}: {error.strerror}.") from None
        except ValidationError, UnicodeDecodeError:
            raise SetupError(f"{path} is not an Akcept keyring in UTF-8, or it is damaged.") from None
        if stored.newest not in stored.keys:
            raise SetupError(f"The keyring {path} is damaged: key {stored.newest} is missing.")
        return stored

    def write(self, path: Path, *, replace: bool = False) -> None:
        """A reader sees the old file or the new one, whenever the writer dies. Raises `OSError`."""
        path = path.resolve()
        descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
        try:
            with os.fdopen(descriptor, "w") as file:
                file.write(self.model_dump_json(indent=2) + "\n")
                if replace:
                    # When root rotates, the service's own user must still be able to read it.
                    before = path.stat()
                    os.fchown(descriptor, before.st_uid, before.st_gid)
                    os.fchmod(descriptor, before.st_mode & 0o777)
                file.flush()
                os.fsync(descriptor)
            (os.replace if replace else os.link)(draft, path)
        finally:
            with contextlib.suppress(FileNotFoundError):
                Path(draft).unlink()
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@dataclass(frozen=True)
class Keyring:
    # The key for a new database, and the one that a rotation moves to.
    newest: str
    keys: Mapping[str, bytes] = field(repr=False)

    @classmethod
    def load(cls, path: Path) -> Keyring:
        """For a keyring whose keys are not in Vault; `KeyringSource` opens any."""
        return cls.decode(KeyringFile.read(path), path)

    @classmethod
    def decode(cls, stored: KeyringFile, path: Path) -> Keyring:
        keys = {}
        for name, text in stored.keys.items():
            if in_vault(text):
                raise SetupError(f"The keys of {path} are wrapped by Vault, and `sealing.vault` is not set.")
            with contextlib.suppress(ValueError):
                keys[name] = base64.b64decode(text)
            if name not in keys or name_of(keys[name]) != name:
                raise SetupError(f"The keyring {path} is damaged: key {name} does not match its name.")
        return cls(stored.newest, keys)

    @classmethod
    def create(cls, path: Path) -> Keyring:
        """Write a new keyring that only its owner can read. An existing file is never replaced."""
        keyring = cls("", {}).with_new_key()
        keyring.encode().write(path)
        return keyring

    def encode(self) -> KeyringFile:
        keys = {name: base64.b64encode(secret).decode() for name, secret in self.keys.items()}
        return KeyringFile(newest=self.newest, keys=keys)

    def with_new_key(self) -> Keyring:
        secret = os.urandom(KEY_BYTES)
        return Keyring(name_of(secret), {**self.keys, name_of(secret): secret})
