"""The query parameters of a list."""

from typing import Annotated

from fastapi import Query

from akcept_security.storage.pages import MAX_PAGE_SIZE

Limit = Annotated[int, Query(ge=1, le=MAX_PAGE_SIZE)]
Cursor = Annotated[str | None, Query(description="The `next` of the page before")]
