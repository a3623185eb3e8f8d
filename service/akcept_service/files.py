"""Files coming in and going out."""

import sys
from collections.abc import AsyncGenerator, Callable, Coroutine
from typing import Any
from urllib.parse import quote

from fastapi import Request, Response, UploadFile
from starlette.datastructures import FormData
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import Receive, Scope, Send

from akcept_graphs.knowledge.reading.causes import file_too_large
from akcept_graphs.knowledge.records import File
from akcept_graphs.knowledge.settings import MEGABYTE
from akcept_security.errors import Invalid, TooLarge
from akcept_service.routing import DeferredRoute
from akcept_service.services import services_of

MOST_FILES = 100
_MOST_FIELDS = 20


class FileRoute(DeferredRoute):
    """A route that takes files. They stay in memory: the stock parser would spool them to disk, unsealed."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_files(request: Request) -> Response:
            if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
                return await handle(request)
            return await handle(_WithForm(request, await _form_of(request)))

        return handle_files


async def received(upload: UploadFile) -> File:
    # An old browser sends the whole Windows path.
    return File((upload.filename or "").rpartition("\\")[2], await upload.read())


async def chosen(uploads: list[UploadFile] | None) -> list[File]:
    """A file field that was left empty still sends one part, without a name."""
    return [await received(each) for each in uploads or () if each.filename]


def download(file: File) -> Response:
    """Never shown as a page of ours, whatever it holds."""
    name = quote(file.name.rpartition("/")[2], safe="")
    disposition = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
    return Response(file.content, media_type="application/octet-stream", headers=disposition)


class _WithForm(Request):
    def __init__(self, request: Request, form: FormData) -> None:
        super().__init__(request.scope, request.receive)
        self._parsed = form

    async def form(self, **limits: Any) -> FormData:  # type: ignore[override]
        return self._parsed


async def _form_of(request: Request) -> FormData:
    settings = services_of(request).knowledge.settings
    # With room for boundaries and the other fields.
    most = settings.file_bytes + MEGABYTE
    # The general limit gives way to this one, whose refusal says what the limit is.
    await RequestBodyLimitMiddleware(_nothing, sys.maxsize)(request.scope, request.receive, _unsent)
    too_large = _too_large(request, settings.file_megabytes)
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large

    async def chunks() -> AsyncGenerator[bytes]:
        size = 0
        async for chunk in request.stream():
            if (size := size + len(chunk)) > most:
                raise too_large
            yield chunk

    parser = MultiPartParser(request.headers, chunks(), max_files=MOST_FILES, max_fields=_MOST_FIELDS)
    parser.spool_max_size = most
    try:
        return await parser.parse()
    except MultiPartException:
        raise Invalid(
            "invalid_form",
            f"Форма повреждена, или в ней больше {MOST_FILES} файлов, {_MOST_FIELDS} полей или 1 МБ в поле.",
            f"The form is damaged, or has over {MOST_FILES} files, {_MOST_FIELDS} fields or 1 MB in a field.",
        ) from None


def _too_large(request: Request, megabytes: int) -> TooLarge:
    if request.url.path.startswith("/api/"):
        return file_too_large(megabytes)
    return TooLarge(
        "file_too_large",
        f"За раз можно отправить не больше {megabytes} МБ. Выберите меньше файлов или разделите большой.",
        f"At most {megabytes} MB can be sent at once. Choose fewer files, or split a large one.",
    )


async def _nothing(scope: Scope, receive: Receive, send: Send) -> None:
    pass


async def _unsent(message: object) -> None:
    pass
