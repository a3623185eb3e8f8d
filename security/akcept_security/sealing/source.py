"""Where the keyring and the cipher come from."""

import os
import pkgutil
from pathlib import Path

from akcept_security.errors import SetupError
from akcept_security.sealing.cipher import KEY_BYTES, AesGcm, BrokenSeal, Cipher
from akcept_security.sealing.keyring import Keyring, KeyringFile, in_vault
from akcept_security.sealing.vault import VaultSettings, VaultTransit
from akcept_security.settings import Section


class SealingSettings(Section):
    vault: VaultSettings | None = None
    # `package.module:Class`, called with no arguments.
    cipher: str | None = None


class KeyringSource:
    """The keyring file, with Vault's help if its keys are wrapped there."""

    def __init__(self, path: Path, vault: VaultSettings | None = None) -> None:
        self.path = path
        self._vault = VaultTransit(vault) if vault else None
        self._unwrapped: dict[str, str] = {}
        # The names of the keys that Vault guards, as of the last load.
        self.guarded: frozenset[str] = frozenset()

    async def load(self) -> Keyring:
        """Vault is asked only about keys that are new, so a running replica does not depend on it."""
        stored = KeyringFile.read(self.path)
        guarded = {name: text for name, text in stored.keys.items() if in_vault(text)}
        if self._vault:
            for name, text in guarded.items():
                if text not in self._unwrapped:
                    self._unwrapped[text] = await self._vault.decrypt(text)
                stored.keys[name] = self._unwrapped[text]
        keyring = Keyring.decode(stored, self.path)
        self.guarded = frozenset(guarded)
        return keyring

    async def as_file(self, keyring: Keyring) -> KeyringFile:
        """With Vault, every key is wrapped afresh, by the latest version of the transit key."""
        stored = keyring.encode()
        if self._vault:
            for name, plain in stored.keys.items():
                stored.keys[name] = await self._vault.encrypt(plain)
                # A token that may only encrypt must not replace a keyring with one that nobody can open.
                self._unwrapped[stored.keys[name]] = await self._vault.decrypt(stored.keys[name])
        return stored


def load_cipher(name: str | None) -> Cipher:
    if name is None:
        return AesGcm()
    try:
        cipher: Cipher = pkgutil.resolve_name(name)()
        fault = _fault_of(cipher)
    except Exception as error:
        raise SetupError(
            f"Cannot use `sealing.cipher` {name}: {type(error).__name__}: {error}. "
            "Name a class as package.module:Class, with the methods encrypt, decrypt and mac."
        ) from None
    if fault:
        raise SetupError(f"`sealing.cipher` {name} is not safe to use: {fault}.")
    return cipher


def _fault_of(cipher: Cipher) -> str | None:
    """Catches mistakes in an adapter before it seals anything. It says nothing of the algorithm."""
    key, other_key, plain = (os.urandom(KEY_BYTES) for _ in range(3))
    sealed = cipher.encrypt(key, plain, b"row")
    if cipher.decrypt(key, sealed, b"row") != plain:
        return "decrypt does not return what was encrypted"
    if plain in sealed or sealed == cipher.encrypt(key, plain, b"row"):
        return "encrypt must hide the value and use a fresh nonce"
    for change, arguments in {
        "another key": (other_key, sealed, b"row"),
        "other associated data": (key, sealed, b"another row"),
        "a changed value": (key, sealed[:-1] + bytes([sealed[-1] ^ 1]), b"row"),
    }.items():
        try:
            cipher.decrypt(*arguments)
        except BrokenSeal:
            continue
        return f"decrypt does not raise BrokenSeal for {change}"
    mac = cipher.mac(key, plain)
    # Keys are derived with it, so it must be as long as one.
    if len(mac) != KEY_BYTES or mac != cipher.mac(key, plain):
        return f"mac must give the same {KEY_BYTES} bytes for the same input"
    if mac in (cipher.mac(other_key, plain), cipher.mac(key, b"other")):
        return "mac must depend on the key and on the message"
    return None
