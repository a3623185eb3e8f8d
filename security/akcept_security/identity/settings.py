"""How people sign in, and for how long."""

from datetime import timedelta
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, model_validator

from akcept_security.egress import TlsSettings
from akcept_security.identity.changes import Name
from akcept_security.settings import Duration, Section, SettingsPath


def _origin(text: str) -> str:
    url = HttpUrl(text)
    if url.path != "/" or url.query or url.fragment or url.username:
        raise ValueError("write the scheme and the host with no path, such as https://akcept.example.ru")
    return str(url).rstrip("/")


PublicUrl = Annotated[str, AfterValidator(_origin)]


def _protected(text: str) -> str:
    url = HttpUrl(text)
    if url.scheme != "https" and url.host not in ("127.0.0.1", "localhost", "[::1]"):
        raise ValueError("use https: whoever can change this traffic can sign in as anybody")
    return text


Roles = Annotated[
    frozenset[Name], BeforeValidator(lambda roles: [roles] if isinstance(roles, str) else roles)
]


class OidcSettings(Section):
    issuer: Annotated[str, AfterValidator(_protected)]
    client_id: str = Field(min_length=1)
    client_secret_file: SettingsPath | None = None
    # On the button of the sign-in page.
    title: str = "SSO"
    scopes: tuple[str, ...] = ("profile", "email")
    # What the provider's access tokens for Akcept have in `aud`. Without it, none is accepted.
    audience: str | None = Field(default=None, min_length=1)
    name_claim: str = "preferred_username"
    groups_claim: str = "groups"
    roles: dict[str, Roles] = Field(default_factory=dict)
    default_roles: Roles = frozenset()
    # The provider does not report that somebody has left, so their API tokens last only while they come back.
    trust_roles_for: Duration = timedelta(days=14)
    # Where the provider's endpoints may be, besides the issuer's own host.
    other_origins: tuple[Annotated[PublicUrl, AfterValidator(_protected)], ...] = ()
    tls: TlsSettings = TlsSettings()

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if self.audience == self.client_id:
            raise ValueError("`audience` must differ from `client_id`, or an ID token would open the API")
        if not self.roles and not self.default_roles:
            raise ValueError("give `roles` or `default_roles`, or nobody can sign in")
        return self


class IdentitySettings(Section):
    # Off where everybody must come through the identity provider.
    passwords: bool = True
    lock_after_failures: int = Field(default=5, ge=1, le=100)
    lock_for: Duration = timedelta(minutes=15)
    session_idle: Duration = timedelta(minutes=30)
    session_lifetime: Duration = timedelta(hours=12)
    token_max_lifetime: Duration = timedelta(days=365)
    recheck_streams_every: Duration = timedelta(seconds=10)
    oidc: OidcSettings | None = None

    @model_validator(mode="after")
    def _has_a_way_in(self) -> Self:
        if not self.passwords and self.oidc is None:
            raise ValueError("with `passwords` off and no `oidc`, nobody can sign in")
        return self
