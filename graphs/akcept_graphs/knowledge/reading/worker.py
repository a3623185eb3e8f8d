"""The process that reads files. It gets no key, no setting and no connection: only bytes on its input.

A message is a row of frames, each with its length before it. In: what is wanted (`passages` or `tables`), the
name and the content. Out: JSON and the postings.
"""

import os
import resource
import signal
import sys
from importlib import import_module
from typing import Any, BinaryIO

import orjson

from akcept_graphs.knowledge.postings import MOST_PASSAGES, draft_postings
from akcept_graphs.knowledge.reading.causes import Unreadable, unreadable
from akcept_graphs.knowledge.reading.formats import blocks_of, tables_of
from akcept_graphs.knowledge.reading.passages import passages_of
from akcept_graphs.knowledge.settings import MEGABYTE
from akcept_security.errors import Text


def _passages(name: str, content: bytes, most_characters: int) -> tuple[dict[str, Any], bytes]:
    notices: list[Text] = []
    passages = passages_of(blocks_of(name, content, notices), most_characters)
    if not any(character.isalnum() for passage in passages for character in passage.text):
        raise Unreadable("empty_file", *notices[0]) if notices else unreadable("empty_file")
    if len(passages) >= MOST_PASSAGES:
        raise unreadable("too_much_text", most_characters)
    terms, postings = draft_postings(passage.in_context(name) for passage in passages)
    notice = tuple(notices[0]) if notices else None
    return {"passages": list(map(tuple, passages)), "notice": notice, "terms": terms}, postings


def _tables(name: str, content: bytes, most_characters: int) -> tuple[dict[str, Any], bytes]:
    notices: list[Text] = []
    tables = tables_of(name, content, notices)
    if sum(len(cell) + 1 for table in tables for row in table.rows for cell in row) > 2 * most_characters:
        raise unreadable("too_much_text", most_characters)
    return {"tables": list(map(tuple, tables)), "notice": tuple(notices[0]) if notices else None}, b""


def _answer(
    wanted: bytes, name: str, content: bytes, most_characters: int, megabytes: int
) -> tuple[bytes, bytes]:
    try:
        found, postings = (_tables if wanted == b"tables" else _passages)(name, content, most_characters)
        return orjson.dumps(found), postings
    except Unreadable as error:
        problem = error
    except MemoryError:
        problem = unreadable("reading_out_of_memory", megabytes)
    except Exception:
        # Each library has its own errors for a broken file, and their messages may quote it.
        problem = unreadable("damaged_file")
    return orjson.dumps({"problem": [problem.code, *problem.text]}), b""


def _frame(source: BinaryIO) -> bytes:
    return source.read(int.from_bytes(source.read(8)))


def main(most_characters: int, megabytes: int, seconds: int) -> None:
    # Before the limit on memory, under which its failure would pass for a damaged file.
    import_module("numpy")
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_AS, (megabytes * MEGABYTE,) * 2)
    os.nice(5)
    replies = os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must not get among the frames.
    os.dup2(2, 1)
    replies.write(b"\n")
    replies.flush()
    while wanted := _frame(sys.stdin.buffer):
        name, content = _frame(sys.stdin.buffer).decode(), _frame(sys.stdin.buffer)
        # The parent keeps the time. This ends a reader whose parent has died.
        signal.alarm(seconds)
        frames = _answer(wanted, name, content, most_characters, megabytes)
        signal.alarm(0)
        for frame in frames:
            replies.write(len(frame).to_bytes(8))
            replies.write(frame)
        replies.flush()
        del content, frames, frame


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
