"""Files coming in and going out."""

from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import quote

from fastapi import Request, Response
from starlette.datastructures import FormData, UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import Receive, Scope, Send

from akcept_graphs.knowledge.reading.causes import file_too_large
from akcept_graphs.knowledge.records import File
from akcept_graphs.knowledge.settings import MEGABYTE
from akcept_security.errors import Invalid
from akcept_service.services import services_of
