"""The answer that a run is writing. Tokens go out at once, or in batches while they come quickly."""

import asyncio
from functools import partial
from uuid import UUID

from akcept_graphs.threads.feed import Feed
from akcept_security.errors import Text

_BATCH_SECONDS = 0.05


class Draft:
    def __init__(self, feed: Feed, thread_id: UUID, run_id: UUID, fence: int) -> None:
        self._live = partial(feed.live, thread_id, run_id, fence)
        # The text of the model calls that have ended, and the tokens of the present one.
        self._settled = ""
        self._tokens: list[str] = []
        self._sent = 0
        self._timer: asyncio.TimerHandle | None = None
        self._next_batch_at = 0.0
        self.first_token_at: float | None = None

    @property
    def text(self) -> str:
        return self._settled + "".join(self._tokens)

    def token(self, text: str) -> None:
        if self._settled and not self._tokens:
            text = "\n\n" + text
        self._tokens.append(text)
        if self._timer is None:
            loop = asyncio.get_running_loop()
            now = loop.time()
            self.first_token_at = self.first_token_at or now
            if now >= self._next_batch_at:
                self.flush()
            else:
                self._timer = loop.call_at(self._next_batch_at, self.flush)

    def reset(self) -> None:
        """Discard what the present model call has written."""
        self._tokens, self._sent = [], 0
        self._live("reset")
        if self._settled:
            self._live("token", text=self._settled)

    def discard(self) -> None:
        self._settled = ""
        self.reset()

    def discard_unsettled(self) -> None:
        if self._tokens:
            self.reset()

    def settle(self) -> None:
        self.flush()
        self._settled, self._tokens, self._sent = self.text, [], 0

    def say(self, text: str) -> None:
        self.token(text)
        self.settle()

    def activity(self, text: Text) -> None:
        self.flush()
        self._live("activity", text=text.ru[:200], text_en=text.en[:200])

    def tell(self, kind: str, /, **data: object) -> None:
        """An event for those who are following the run. It is not stored."""
        self.flush()
        self._live(kind, **data)

    def flush(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        if self._sent < len(self._tokens):
            text, self._sent = "".join(self._tokens[self._sent :]), len(self._tokens)
            self._next_batch_at = asyncio.get_running_loop().time() + _BATCH_SECONDS
            self._live("token", text=text)
