"""JSON lines on standard error that hold no text of people, models or tools.

Akcept's own lines have an event name and ids. Of an exception only types, codes and frames are kept, and of
a library's line only where it was written, since either message may quote its input.
"""

import logging
import sys
import threading
import traceback
import warnings
from datetime import date, timedelta
from decimal import Decimal
from pathlib import PurePath
from typing import Any, Literal
from uuid import UUID

import orjson
import structlog
from pydantic.warnings import UnsupportedFieldAttributeWarning
from structlog.typing import EventDict

from akcept_security.errors import Problem
from akcept_security.settings import Section

_MAX_FRAMES = 30
_MAX_CAUSES = 8

log = structlog.get_logger()


class LogSettings(Section):
    level: Literal["debug", "info", "warning", "error"] = "info"


def configure_logging(settings: LogSettings) -> None:
    structlog.configure(
        processors=[
            structlog.contextvars.merge_contextvars,
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso", key="at"),
            _describe_exception,
            lambda _, __, line: orjson.dumps(line, default=_without_content, option=_JSON_OPTIONS),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(settings.level),
        logger_factory=structlog.BytesLoggerFactory(sys.stderr.buffer),
    )
    logging.basicConfig(handlers=[_Libraries(logging.WARNING)], level=logging.WARNING, force=True)
    warnings.showwarning = _show_warning
    # FastAPI causes it, and hides it only for models that are built at once.
    warnings.filterwarnings("ignore", category=UnsupportedFieldAttributeWarning)
    sys.excepthook = lambda _, error, __: log.critical("crashed", exc_info=error)
    threading.excepthook = lambda failure: log.error("thread_failed", exc_info=failure.exc_value)
    sys.unraisablehook = lambda failure: log.error("cleanup_failed", exc_info=failure.exc_value)


_JSON_OPTIONS = orjson.OPT_NON_STR_KEYS | orjson.OPT_PASSTHROUGH_DATACLASS


class _Libraries(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        log.log(
            logging.ERROR if record.levelno >= logging.ERROR else logging.WARNING,
            "library_message",
            logger=record.name,
            source=_frame(record.pathname, record.lineno, record.funcName),
            exc_info=record.exc_info,
        )


def _show_warning(
    message: object,
    category: type[Warning],
    filename: str,
    lineno: int,
    file: object = None,
    line: object = None,
) -> None:
    log.warning("python_warning", category=category.__name__, source=_frame(filename, lineno, "").rstrip())


def _describe_exception(_: object, __: str, line: EventDict) -> EventDict:
    error = line.pop("exc_info", None)
    if error is True:
        error = sys.exception()
    elif isinstance(error, tuple):
        error = error[1]
    if isinstance(error, BaseException):
        line["exception"] = _causes(error)
    return line


def _causes(first: BaseException) -> list[dict[str, Any]]:
    causes: list[dict[str, Any]] = []
    waiting = [first]
    while waiting and len(causes) < _MAX_CAUSES:
        error = waiting.pop(0)
        frames = [
            _frame(frame.f_code.co_filename, number, frame.f_code.co_name)
            for frame, number in traceback.walk_tb(error.__traceback__)
        ]
        causes.append({"type": type(error).__name__, **_code(error), "frames": frames[-_MAX_FRAMES:]})
        if isinstance(error, BaseExceptionGroup):
            waiting += error.exceptions
        if cause := error.__cause__ or error.__context__:
            waiting.append(cause)
    return causes


def _code(error: BaseException) -> dict[str, object]:
    if isinstance(error, Problem):
        return {"code": error.code}
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return {"errno": error.errno}
    if sqlstate := getattr(error, "sqlstate", None):
        return {"sqlstate": sqlstate}
    return {}


def _frame(file: str, line: int, function: str) -> str:
    return f"{'/'.join(PurePath(file).parts[-3:])}:{line} {function}"


def _without_content(value: object) -> object:
    if isinstance(value, set | frozenset):
        return list(value)
    if isinstance(value, UUID | Decimal | PurePath | date | timedelta):
        return str(value)
    return f"<{type(value).__name__}>"
