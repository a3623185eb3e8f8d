"""numpy, imported at its first use: it is a twentieth of the start, and only documents need it."""

import asyncio
from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["load_numpy", "np"]


class _Numpy:
    def __getattr__(self, name: str) -> object:
        value = vars(self)[name] = getattr(import_module("numpy"), name)
        return value


if TYPE_CHECKING:
    import numpy as np
else:
    np = _Numpy()


async def load_numpy() -> None:
    """Await it before what may be the first use, so that the import does not hold the event loop."""
    if not vars(np):
        await asyncio.to_thread(lambda: np.ndarray)
