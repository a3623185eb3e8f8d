"""The environment may not send anything anywhere: only Akcept's own settings name hosts."""

import os
import re
from collections.abc import Callable
from contextvars import Context
from typing import Any, NoReturn

# Each of these turns on a tracer, names a host or a proxy, or writes out TLS session keys. PGPASSWORD,
# PGPASSFILE and the PGSSL* family stay: they sign in to the configured host and cannot change it.
_OBEYED_BY_LIBRARIES = re.compile(
    r"(LANGSMITH|LANGCHAIN|LANGGRAPH|LC_GATEWAY|OTEL|GIGACHAT|OPENAI|FASTAPI|FASTMCP|UVICORN|PROMETHEUS)_.*"
    r"|(HTTPS?|ALL|WSS?|FTP|NO)_PROXY|SSLKEYLOGFILE|FORWARDED_ALLOW_IPS|WEB_CONCURRENCY"
    r"|PG(HOST|HOSTADDR|PORT|DATABASE|SERVICE|SERVICEFILE|OPTIONS)",
    re.IGNORECASE,
)


def scrub_environment() -> None:
    """Call it before importing LangChain, which remembers some variables when it first reads them."""
    for name in list(os.environ):
        if _OBEYED_BY_LIBRARIES.fullmatch(name):
            del os.environ[name]
    # With no variable at all, Python would ask the operating system for its proxy.
    os.environ["NO_PROXY"] = "*"
    # A plugin would see all that is validated, and looking for one reads every installed package's metadata.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"


def disable_langsmith() -> None:
    """langchain-core cannot be installed without it, and a customer's graph could ask for its tracer."""
    import langsmith

    def refuse(*_: object, **__: object) -> NoReturn:
        raise RuntimeError("LangSmith is disabled in Akcept")

    async def at_once(
        _: object, context: Context, work: Callable[..., object], /, *args: Any, **kwargs: Any
    ) -> object:
        return context.run(work, *args, **kwargs)

    langsmith.configure(enabled=False)
    # Around each of an agent's hooks it would go to a thread and back twice, only to find nothing to do.
    langsmith.set_runtime_overrides(aio_to_thread=at_once)
    langsmith.Client.__init__ = refuse  # type: ignore[method-assign]
