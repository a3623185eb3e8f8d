"""The demo's people, named by their roles."""

from base64 import b32encode

from akcept_ops.storage import Storage
from akcept_security.audit.trail import Audit
from akcept_security.identity.changes import NewAccount
from akcept_security.identity.identity import Identity
from akcept_security.identity.second_factor import FactorState
from akcept_service.demo import DemoAccount

_PEOPLE = {
    "employee": ("Сотрудник", ("employee",)),
    "operator": ("Оператор", ("operator",)),
    "controller": ("Контролёр", ("controller",)),
    "security": ("Офицер безопасности", ("security",)),
    # Restarting and erasing take two.
    "security2": ("Второй офицер", ("security",)),
    "auditor": ("Аудитор", ("auditor",)),
    "admin": ("Администратор", ("admin",)),
}


async def ensure_accounts(storage: Storage) -> tuple[DemoAccount, ...]:
    """The secrets follow from the keyring: the same after a restart, and different on every machine."""
    database, keys = storage.database, storage.keys
    identity = Identity(database, keys, Audit(database, keys), storage.settings.identity)
    secret_for = keys.authenticator("demo accounts").of
    password = f"demo-{secret_for('password').hex()[:8]}"
    accounts = []
    for name, (display_name, roles) in _PEOPLE.items():
        totp_secret = b32encode(secret_for("second factor", name)[:20]).decode()
        if not await identity.people.named(database, name):
            new = {"name": name, "display_name": display_name, "roles": roles, "password": password}
            await identity.accounts.add(None, NewAccount.model_validate(new))
        person, *_ = await identity.people.named(database, name)
        if await identity.second_factor.state(database, person.id) is FactorState.NONE:
            async with database.transaction() as tx:
                await identity.second_factor.install(tx, person.id, totp_secret)
        accounts.append(DemoAccount(name, display_name, roles, password, totp_secret))
    return tuple(accounts)
