"""The keys that wrap every data key. They never enter the database."""

import base64
import os
import secrets
from pathlib import Path

from pydantic import Base64Bytes, BaseModel, ValidationError

from akcept_security.errors import SetupError
from akcept_security.sealing.cipher import KEY_BYTES


class _KeyringFile(BaseModel):
    primary: str
    keys: dict[str, Base64Bytes]


class Keyring:
    """One primary key wraps; all of them unwrap."""

    def __init__(self, primary: str, keys: dict[str, bytes]) -> None:
        self.primary = primary
        self.keys = keys

    @classmethod
    def load(cls, path: Path) -> "Keyring":
        try:
            stored = _KeyringFile.model_validate_json(path.read_text(encoding="utf-8-sig"))
        except OSError as error:
            raise SetupError(f"Cannot read the keyring {path}: {error.strerror}.") from None
        except (ValidationError, UnicodeDecodeError):
            raise SetupError(f"{path} is not an Akcept keyring, or it is damaged.") from None
        if stored.primary not in stored.keys or any(len(key) != KEY_BYTES for key in stored.keys.values()):
            raise SetupError(f"The keyring {path} is damaged: a key is missing or has the wrong length.")
        return cls(stored.primary, stored.keys)

    @classmethod
    def create(cls, path: Path) -> "Keyring":
        """Write a new keyring that only its owner can read. An existing file is never replaced."""
        name = secrets.token_hex(4)
        stored = _KeyringFile(primary=name, keys={name: base64.b64encode(os.urandom(KEY_BYTES))})
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
            file.write(stored.model_dump_json(indent=2) + "\n")
            file.flush()
            os.fsync(file.fileno())
        return cls(stored.primary, stored.keys)
