"""The parts of this package, put together."""

from typing import TYPE_CHECKING

from akcept_security.audit.trail import Audit
from akcept_security.background import Background
from akcept_security.identity.accounts import Accounts
from akcept_security.identity.actor import Actor
from akcept_security.identity.credentials import Credentials
from akcept_security.identity.passwords import Passwords
from akcept_security.identity.people import People
from akcept_security.identity.second_factor import SecondFactor
from akcept_security.identity.sessions import Sessions
from akcept_security.identity.settings import IdentitySettings
from akcept_security.identity.tokens import Tokens
from akcept_security.sealing.keys import Keys
from akcept_security.storage.database import Database

if TYPE_CHECKING:
    from akcept_security.identity.single_sign_on import SingleSignOn


class Identity:
    def __init__(self, database: Database, keys: Keys, audit: Audit, settings: IdentitySettings) -> None:
        passwords = Passwords()
        self.settings = settings
        self.people = people = People(keys)
        self.credentials = credentials = Credentials(database, keys, people, settings)
        self.second_factor = SecondFactor(database, keys, audit)
        self.sessions = Sessions(database, keys, audit, people, credentials, passwords, settings)
        self.tokens = Tokens(database, audit, people, credentials, settings)
        self.accounts = Accounts(database, audit, people, credentials, passwords, self.second_factor)
        self.provider: SingleSignOn | None = None
        if settings.oidc:
            from akcept_security.identity import single_sign_on

            self.provider = single_sign_on.SingleSignOn(
                database, keys, audit, people, credentials, self.sessions, settings.oidc
            )

    def start(self, background: Background) -> None:
        self.credentials.start(background)
        self.sessions.start(background)
        if self.provider:
            self.provider.start(background)

    async def authenticate(self, secret: str, *, active: bool = True) -> Actor:
        """Who holds this session, API token or provider's token. A poll or a stream is not `active`."""
        if self.provider and not self.credentials.is_ours(secret):
            return await self.provider.authenticate(secret)
        return await self.credentials.authenticate(secret, active=active)
