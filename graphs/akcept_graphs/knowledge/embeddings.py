"""Vectors for questions, and for the passages of documents that have none from the present model."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

import structlog
from prometheus_client import Counter

from akcept_graphs.knowledge.index import Floats
from akcept_graphs.knowledge.lazy_numpy import load_numpy, np
from akcept_graphs.knowledge.ranking import Meaning
from akcept_graphs.knowledge.records import DOCUMENTS, Document, open_document
from akcept_graphs.models.model import Model
from akcept_graphs.models.problems import ContextOverflow
from akcept_security.background import Background
from akcept_security.errors import Problem
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database
from akcept_security.storage.signals import Signals

log = structlog.get_logger()

FAILURES = Counter("akcept_embedding_failures", "Times that vectors could not be made", ["of"])

_QUESTION_SECONDS = 3
_REST_SECONDS = 10
_QUIET_SECONDS = 15
_LONGEST_TEXT = 1600
_PASSAGES_AT_ONCE = 64
_DOCUMENTS_AT_ONCE = 4
# A question's similarity to these shows what the model gives to texts that have nothing to do with it.
_UNRELATED = (
    "Тесто оставляют в тепле на час, затем раскатывают и выпекают до золотистой корочки.",
    "Перелётные птицы возвращаются на север, когда на озёрах сходит лёд.",
    "Скрипка вступает в третьем такте, и оркестр подхватывает её мелодию.",
    "Шарф вяжут из мягкой шерсти, чередуя лицевые и изнаночные петли.",
    "Вратарь отбил мяч на последней минуте, и матч закончился вничью.",
)
# The lease keeps other replicas off a document, and runs out if this one dies or fails.
_LEASE = "embed_after = now() + interval '1 minute'"
_CLAIM = f"""UPDATE documents SET {_LEASE} WHERE id IN (
        SELECT id FROM documents
        WHERE postings IS NOT NULL AND embed_after <= now()
            -- Not <>, which no index serves.
            AND (coalesce(embedded_with, '') < %s OR coalesce(embedded_with, '') > %s)
        LIMIT %s FOR NO KEY UPDATE SKIP LOCKED
    ) RETURNING id"""


class Embeddings:
    def __init__(self, model: Model, database: Database, keys: Keys, signals: Signals) -> None:
        self.name = model.settings.embeddings
        self._model = model
        self._database = database
        self._keys = keys
        self._unrelated: Floats | None = None
        self._resting_until = 0.0
        self._changed = asyncio.Event()
        signals.subscribe("knowledge", lambda _: self._changed.set())

    def start(self, background: Background) -> None:
        if self.name:
            background.every(0.05, "embed documents", self._work)

    async def meaning_of(self, question: str) -> Meaning | None:
        """None if the model server does not answer soon: the search then goes by words alone."""
        if not self.name or time.monotonic() < self._resting_until:
            return None
        try:
            async with asyncio.timeout(_QUESTION_SECONDS):
                vectors = await self._vectors([question, *(_UNRELATED if self._unrelated is None else ())])
        except Problem, TimeoutError:
            FAILURES.labels("question").inc()
            self._resting_until = time.monotonic() + _REST_SECONDS
            return None
        if len(vectors) > 1:
            self._unrelated = vectors[1:]
        if self._unrelated is None or self._unrelated.shape[1] != len(vectors[0]):
            self._unrelated = None
            return None
        return Meaning(vectors[0], float(np.median(self._unrelated @ vectors[0])))

    async def _work(self) -> None:
        self._changed.clear()
        try:
            while claimed := await self._database.all(_CLAIM, (self.name, self.name, _DOCUMENTS_AT_ONCE)):
                await asyncio.gather(*(self._embed(row["id"]) for row in claimed))
        finally:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _QUIET_SECONDS)

    async def _embed(self, id: UUID) -> None:
        row = await self._database.first(DOCUMENTS + "WHERE d.id = %s", (id,))
        if row is None or (document := open_document(self._keys, row)) is None:
            return
        try:
            vectors = await self._of_document(document)
        except Problem as problem:
            FAILURES.labels("document").inc()
            log.warning("embedding_failed", document=str(id), code=problem.code)
            await self._database.execute(
                "UPDATE documents SET embedded_with = '' WHERE id = %s AND embedded_with IS NULL", (id,)
            )
            return
        # Only if it has not been replaced meanwhile.
        await self._database.execute(
            "UPDATE documents SET vectors = %s, embedded_with = %s WHERE id = %s AND facts = %s",
            (document.seal(vectors, "vectors", self.name), self.name, id, row["facts"]),
        )

    async def _of_document(self, document: Document) -> bytes:
        packed = bytearray()
        for start in range(0, document.facts.passages, _PASSAGES_AT_ONCE):
            if start:
                await self._database.execute(f"UPDATE documents SET {_LEASE} WHERE id = %s", (document.id,))
            texts = [
                each.in_context(document.facts.name)
                for each in await document.passages(self._database, start, _PASSAGES_AT_ONCE)
            ]
            vectors = await self._vectors(texts)
            # A byte for each dimension: only the direction matters.
            scale = 127 / np.abs(vectors).max(axis=1, keepdims=True).clip(1e-9)
            packed += np.rint(vectors * scale).astype(np.int8).tobytes()
        return bytes(packed)

    async def _vectors(self, texts: Sequence[str], longest: int = _LONGEST_TEXT) -> Floats:
        await load_numpy()
        try:
            return np.array(await self._model.embed([text[:longest] for text in texts]), np.float32)
        except ContextOverflow:
            # A table of figures has far more tokens than prose of its length.
            if longest < _LONGEST_TEXT // 8:
                raise
            return await self._vectors(texts, longest * 2 // 3)
