"""The cryptographic primitives, behind one protocol so that a site can supply a certified provider."""

import hmac
import os
from typing import Protocol

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

KEY_BYTES = 32
_NONCE_BYTES = 12


class BrokenSeal(Exception):
    """The value was changed, moved to another row, sealed with another key, or never sealed."""


class Cipher(Protocol):
    def encrypt(self, key: bytes, plain: bytes, associated: bytes) -> bytes: ...

    def decrypt(self, key: bytes, sealed: bytes, associated: bytes) -> bytes:
        """Raises `BrokenSeal` unless the value and its associated data are authentic."""
        ...

    def mac(self, key: bytes, message: bytes) -> bytes: ...


class AesGcm:
    """AES-256-GCM with a random nonce, and HMAC-SHA-256."""

    def encrypt(self, key: bytes, plain: bytes, associated: bytes) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + AESGCM(key).encrypt(nonce, plain, associated)

    def decrypt(self, key: bytes, sealed: bytes, associated: bytes) -> bytes:
        try:
            return AESGCM(key).decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], associated)
        except InvalidTag, ValueError:
            raise BrokenSeal from None

    def mac(self, key: bytes, message: bytes) -> bytes:
        return hmac.digest(key, message, "sha256")
