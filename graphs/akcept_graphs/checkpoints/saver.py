"""LangGraph's PostgreSQL saver, wrapped so that every value is sealed and every write is fenced.

A checkpoint and its metadata are one sealed blob. What the stock saver sees is an envelope that names it.
"""

from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any, cast
from uuid import UUID

import zstandard
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    WRITES_IDX_MAP,
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
    PendingWrite,
    get_serializable_checkpoint_metadata,
)
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from psycopg.types.json import Jsonb

from akcept_graphs.checkpoints.lease import Lease
from akcept_security.sealing.cipher import BrokenSeal
from akcept_security.sealing.keys import DataKey, Keys
from akcept_security.storage.database import Database, Transaction

_SEALED = "sealed"
_READ = "SELECT * FROM read_checkpoint(%s, %s, %s)"
# The stock pruning reads these. They hold ids and the names of channels, never values.
_PLAIN_METADATA = ("source", "parents", "counters_since_delta_snapshot")


class _Opaque:
    """Makes the stock saver hand over bytes as they are, so that no row can name a class to build."""

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        raise TypeError("only sealed values are stored")

    def loads_typed(self, data: tuple[str, bytes]) -> bytes:
        if data[0] != _SEALED:
            raise BrokenSeal
        return data[1]


class SealedSaver(BaseCheckpointSaver[int]):
    def __init__(self, database: Database, keys: Keys) -> None:
        super().__init__(serde=JsonPlusSerializer(allowed_msgpack_modules=None))
        self._database = database
        self._keys = keys
        self._stock = AsyncPostgresSaver(cast(Any, database.pool), serde=_Opaque())
        self._compressor = zstandard.ZstdCompressor(level=1)
        self._decompressor = zstandard.ZstdDecompressor()

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        thread, namespace, wanted = _place(config)
        lease = Lease.on(thread)
        if lease and lease.latest and not (namespace or wanted):
            row, lease.latest = lease.latest, None
        else:
            row = await self._database.one(_READ, (thread, namespace, wanted or None))
        if row["checkpoint_id"] is None:
            return None
        parent = row["parent_checkpoint_id"]
        writes = (row[f"write_{part}"] or () for part in ("tasks", "channels", "values"))
        return self._opened(
            await self._key(thread),
            _config(thread, namespace, row["checkpoint_id"]),
            _config(thread, namespace, parent) if parent else None,
            row["checkpoint"],
            zip(*writes, strict=True),
        )

    async def alist(
        self,
        config: RunnableConfig | None,
        *,
        filter: dict[str, Any] | None = None,
        before: RunnableConfig | None = None,
        limit: int | None = None,
    ) -> AsyncIterator[CheckpointTuple]:
        # Metadata is sealed, so a filter is applied here. The rows are read first to free the connection.
        rows = [
            row async for row in self._stock.alist(config, before=before, limit=None if filter else limit)
        ]
        left = len(rows) if limit is None else limit
        key = None
        for stored in rows:
            if left == 0:
                return
            thread = _place(stored.config)[0]
            if key is None or str(key.id) != thread:
                key = await self._key(thread)
            sealed = stored.checkpoint["channel_values"].get(_SEALED)
            opened = self._opened(
                key, stored.config, stored.parent_config, sealed, stored.pending_writes or ()
            )
            if all(opened.metadata.get(name) == value for name, value in (filter or {}).items()):
                left -= 1
                yield opened

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        thread, namespace, parent = _place(config)
        lease = _writer(thread)
        id = checkpoint["id"]
        content = [checkpoint, get_serializable_checkpoint_metadata(config, metadata)]
        sealed = self._seal(lease.key, content, "checkpoints", thread, namespace, id)
        envelope = {"v": 4, "id": id, "channel_versions": {_SEALED: id}}
        plain = {name: value for name, value in metadata.items() if name in _PLAIN_METADATA}
        lease.held["blob", namespace, id] = (
            self._stock.UPSERT_CHECKPOINT_BLOBS_SQL,
            (thread, namespace, _SEALED, id, _SEALED, sealed),
        )
        lease.held["checkpoint", namespace, id] = (
            self._stock.UPSERT_CHECKPOINTS_SQL,
            (thread, namespace, id, parent, Jsonb(envelope), Jsonb(plain)),
        )
        if lease.commits_each_step:
            async with self._database.transaction() as tx:
                await lease.write_progress(tx)
        return _config(thread, namespace, id)

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        """Writes wait for the next commit: an interrupt must not be saved before its operation is."""
        thread, namespace, id = _place(config)
        lease = _writer(thread)
        replaces = all(channel in WRITES_IDX_MAP for channel, _ in writes)
        sql = (
            self._stock.UPSERT_CHECKPOINT_WRITES_SQL if replaces else self._stock.INSERT_CHECKPOINT_WRITES_SQL
        )
        for position, (channel, value) in enumerate(writes):
            index = WRITES_IDX_MAP.get(channel, position)
            row = ("write", namespace, id, task_id, index)
            if replaces or row not in lease.held:
                sealed = self._seal(
                    lease.key, value, "checkpoint_writes", thread, namespace, id, task_id, channel
                )
                lease.held[row] = (
                    sql,
                    (thread, namespace, id, task_id, task_path, index, channel, _SEALED, sealed),
                )

    async def adelete_thread(self, thread_id: str) -> None:
        async with self._database.transaction() as tx:
            delete_checkpoints(tx, [thread_id])

    async def aprune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        await self._stock.aprune(thread_ids, strategy=strategy)

    async def _key(self, thread: str) -> DataKey:
        lease = Lease.on(thread)
        return lease.key if lease else await self._keys.load(self._database, UUID(thread))

    def _opened(
        self,
        key: DataKey,
        config: RunnableConfig,
        parent: RunnableConfig | None,
        sealed: object,
        pending: Iterable[PendingWrite],
    ) -> CheckpointTuple:
        thread, namespace, id = _place(config)
        if not isinstance(sealed, bytes):
            raise BrokenSeal
        checkpoint, metadata = self._open(key, sealed, "checkpoints", thread, namespace, id)
        writes = [
            (task, channel, self._open(key, value, "checkpoint_writes", thread, namespace, id, task, channel))
            for task, channel, value in pending
        ]
        return CheckpointTuple(config, checkpoint, metadata, parent, writes)

    def _seal(self, key: DataKey, value: object, table: str, *row: object) -> bytes:
        kind, data = self.serde.dumps_typed(value)
        return key.seal(self._compressor.compress(kind.encode() + b" " + data), table, *row)

    def _open(self, key: DataKey, sealed: bytes, table: str, *row: object) -> Any:
        kind, _, data = self._decompressor.decompress(key.open(sealed, table, *row)).partition(b" ")
        return self.serde.loads_typed((kind.decode(), data))


def delete_checkpoints(tx: Transaction, thread_ids: list[str]) -> None:
    tx.write("DELETE FROM checkpoints WHERE thread_id = ANY(%s)", (thread_ids,))
    tx.write("DELETE FROM checkpoint_blobs WHERE thread_id = ANY(%s)", (thread_ids,))
    tx.write("DELETE FROM checkpoint_writes WHERE thread_id = ANY(%s)", (thread_ids,))


def _config(thread: str, namespace: str, id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": thread, "checkpoint_ns": namespace, "checkpoint_id": id}}


def _place(config: RunnableConfig) -> tuple[str, str, str | None]:
    place = config["configurable"]
    return str(place["thread_id"]), place.get("checkpoint_ns", ""), place.get("checkpoint_id")


def _writer(thread: str) -> Lease:
    lease = Lease.on(thread)
    if lease is None:
        raise RuntimeError("only the run that holds a thread may write its checkpoints")
    return lease
