"""How people sign in, and for how long."""

from datetime import timedelta
from typing import Annotated

from pydantic import AfterValidator, Field, HttpUrl

from akcept_security.settings import Duration, Section


def _origin(text: str) -> str:
    url = HttpUrl(text)
    if url.path != "/" or url.query or url.fragment or url.username:
        raise ValueError("write the scheme and the host with no path, such as https://akcept.example.ru")
    return str(url).rstrip("/")


PublicUrl = Annotated[str, AfterValidator(_origin)]


class IdentitySettings(Section):
    # Off where everybody must come through the identity provider.
    passwords: bool = True
    lock_after_failures: int = Field(default=5, ge=1, le=100)
    lock_for: Duration = timedelta(minutes=15)
    session_idle: Duration = timedelta(minutes=30)
    session_lifetime: Duration = timedelta(hours=12)
    token_max_lifetime: Duration = timedelta(days=365)
    recheck_streams_every: Duration = timedelta(seconds=10)
