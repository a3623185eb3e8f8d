"""Importing large libraries quickly."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import BaseModel


@contextmanager
def deferred_models() -> Iterator[None]:
    """Pydantic models that are declared inside are built at their first use, which most never have.

    Not for a customer's code, whose mistakes must show at the start.
    """
    before = BaseModel.model_config
    BaseModel.model_config = before | {"defer_build": True}
    try:
        yield
    finally:
        BaseModel.model_config = before
