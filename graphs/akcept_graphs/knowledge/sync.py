"""Makes a collection of the company follow a folder. It holds only a few files in memory at a time."""

import asyncio
import hashlib
import os
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from stat import S_ISREG
from typing import Literal, NamedTuple
from urllib.parse import unquote_to_bytes

from akcept_graphs.knowledge.documents import Documents
from akcept_graphs.knowledge.reading.causes import file_too_large
from akcept_graphs.knowledge.reading.names import checked_name
from akcept_graphs.knowledge.reading.readers import Reading
from akcept_graphs.knowledge.records import Collection, Document, each_document
from akcept_graphs.knowledge.settings import MEGABYTE
from akcept_security.errors import Problem, SetupError

Outcome = Literal["added", "replaced", "unchanged", "deleted", "failed"]
# The file's name, what became of it, and why it failed or what was left out of it.
type Report = Callable[[str, Outcome, str | None], None]

_FILES_AT_ONCE = 64
_BYTES_AT_ONCE = 2 * MEGABYTE
# What Windows, Office and archivers leave beside documents.
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_SAME_NAME = "Another file in this collection has the same name, or nearly the same. Rename one."


class _Found(NamedTuple):
    name: str
    origin: str
    content: bytes


def files_in(folder: Path, unlisted: Callable[[OSError], None] | None = None) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder, onerror=unlisted):
        folders[:] = sorted(filter(_is_wanted, folders))
        yield from (Path(parent, name) for name in sorted(names) if _is_wanted(name))


def _is_wanted(name: str) -> bool:
    return not name.startswith((".", "~$")) and name.lower() not in _LITTER


class Sync:
    """`folder` is absolute, with its links resolved."""

    def __init__(self, documents: Documents, collection: Collection, folder: Path, report: Report) -> None:
        self._documents = documents
        self._collection_id = collection.id
        self._folder = folder
        self._prefix = folder.as_uri().rstrip("/") + "/"
        self._report = report
        self._counts: Counter[Outcome] = Counter()

    async def run(self) -> Counter[Outcome]:
        storing: asyncio.Future[None] = asyncio.ensure_future(asyncio.sleep(0))
        try:
            for batch in self._batches():
                readings = await self._read(batch)
                # The readers work on one batch while the database takes the one before.
                await storing
                storing = asyncio.ensure_future(self._store(readings, batch))
        finally:
            await storing
        await self._delete_missing()
        return self._counts

    def _tell(self, name: str, outcome: Outcome, remark: str | None = None) -> None:
        self._counts[outcome] += 1
        self._report(name, outcome, remark)

    def _batches(self) -> Iterator[dict[str, _Found]]:
        batch: dict[str, _Found] = {}
        size = 0
        for path in files_in(
            self._folder, lambda error: self._tell(error.filename, "failed", error.strerror)
        ):
            relative = path.relative_to(self._folder).as_posix()
            try:
                found = self._loaded(path, relative)
                if found.name in batch:
                    raise SetupError(_SAME_NAME)
            except (OSError, Problem, SetupError) as error:
                self._tell(relative, "failed", _cause(error))
                continue
            batch[found.name] = found
            if (size := size + len(found.content)) >= _BYTES_AT_ONCE or len(batch) == _FILES_AT_ONCE:
                yield batch
                batch, size = {}, 0
        if batch:
            yield batch

    def _loaded(self, path: Path, relative: str) -> _Found:
        if relative.encode(errors="ignore") != os.fsencode(relative):
            raise SetupError(
                "Its name is not in UTF-8. Mount the share or unpack the archive with that encoding."
            )
        # Whoever can write to the folder must not get other files of this machine indexed.
        # Not `is_file`, which takes a lack of permission for a lack of the file.
        if not path.resolve().is_relative_to(self._folder) or not S_ISREG(path.stat().st_mode):
            raise SetupError("It is not a file, or it is a link that leads out of the folder.")
        settings = self._documents.readers.settings
        if path.stat().st_size > settings.file_bytes:
            raise file_too_large(settings.file_megabytes)
        return _Found(checked_name(relative), path.as_uri(), path.read_bytes())

    async def _read(self, batch: dict[str, _Found]) -> list[tuple[Reading, Document | None]]:
        documents = self._documents
        present = await documents.named(documents.database, self._collection_id, list(batch))
        changed = []
        for name, origin, content in batch.values():
            facts = present[name].facts if name in present else None
            same = facts and not facts.problem and facts.sha256 == hashlib.sha256(content).hexdigest()
            rival = facts.origin if facts and facts.origin not in (None, origin) else None
            # The same file in another folder means that the folder has been copied here.
            if rival and (self._is_here(rival) or not same) and _exists(rival):
                self._tell(name, "failed", _SAME_NAME)
            elif facts and same and facts.origin == origin:
                self._tell(name, "unchanged")
            else:
                changed.append(documents.readers.read(name, content))
        return [(reading, present.get(reading.name)) for reading in await asyncio.gather(*changed)]

    async def _store(self, readings: list[tuple[Reading, Document | None]], batch: dict[str, _Found]) -> None:
        if not readings:
            return
        origins = {name: found.origin for name, found in batch.items()}
        await self._documents.store(None, self._collection_id, [each for each, _ in readings], origins)
        for reading, before in readings:
            if reading.problem:
                kept = " The earlier version is kept." if before and not before.facts.problem else ""
                self._tell(reading.name, "failed", reading.problem.text.en + kept)
            else:
                self._tell(
                    reading.name, "replaced" if before else "added", reading.notice and reading.notice.en
                )

    async def _delete_missing(self) -> None:
        """Only what came from this folder: uploads, and the files of other folders, stay."""
        documents = self._documents
        any_file = any(files_in(self._folder))
        async for document in each_document(
            documents.database, documents.keys, "d.collection_id", self._collection_id
        ):
            if self._is_here(document.facts.origin) and not _exists(document.facts.origin):
                if not any_file:
                    raise SetupError(
                        f"{self._folder} is empty, as if it were not mounted, so nothing was deleted. "
                        "To drop all of its documents, delete the collection."
                    )
                await documents.delete(None, document.id)
                self._tell(document.facts.name, "deleted")

    def _is_here(self, origin: str | None) -> bool:
        return origin is not None and origin.startswith(self._prefix)


def _exists(origin: str | None) -> bool:
    try:
        Path(os.fsdecode(unquote_to_bytes((origin or "").removeprefix("file://")))).lstat()
    except FileNotFoundError, NotADirectoryError:
        return False
    except OSError:
        # A folder that cannot be read just now may well hold it.
        pass
    return True


def _cause(error: Exception) -> str:
    if isinstance(error, Problem):
        return error.text.en
    return f"{error.strerror}." if isinstance(error, OSError) else str(error)
