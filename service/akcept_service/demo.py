"""What the portal may say when it runs under `akcept demo`. No setting turns this on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DemoAccount:
    name: str
    display_name: str
    roles: tuple[str, ...]
    password: str
    totp_secret: str


@dataclass(frozen=True)
class Demo:
    accounts: tuple[DemoAccount, ...]
    # True while answers come from rules and not from a language model.
    stand_in_model: bool
