"""What a client has been shown of an answer, under a protocol that can add words but not take them back."""

from dataclasses import dataclass
from zlib import crc32


@dataclass
class ShownText:
    """A length and a checksum, so that it fits in an event's id and survives a reconnection."""

    length: int = 0
    checksum: int = 0
    restarts: int = 0

    def advance(self, text: str, *, final: bool) -> tuple[bool, str]:
        """Whether what was shown is void, and what to show next.

        A model's second try, or a run that was taken over, often says the same again. It just catches up.
        """
        if len(text) < self.length and not final:
            return False, ""
        void = crc32(text[: self.length].encode()) != self.checksum
        fresh = text if void else text[self.length :]
        self.length, self.checksum = len(text), crc32(fresh.encode(), 0 if void else self.checksum)
        self.restarts += void
        return void, fresh
