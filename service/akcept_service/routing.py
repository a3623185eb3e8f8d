"""Routes that cost nothing until somebody asks for them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from fastapi.routing import APIRoute
from starlette.routing import compile_path


class DeferredRoute(APIRoute):
    """It starts with only what matching and the permission table need.

    FastAPI takes a few milliseconds to analyse a route, and there are hundreds.
    """

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        self.path, self.endpoint, self.methods = path, endpoint, set(options["methods"])
        self.path_regex, self.path_format, self.param_convertors = compile_path(path)
        self._analyse = partial(super().__init__, path, endpoint, **options)

    def __getattr__(self, name: str) -> Any:
        # The analysis sets `app` last.
        if "app" not in vars(self):
            self._analyse()
        return object.__getattribute__(self, name)
