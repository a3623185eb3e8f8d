"""The parts of this package, as routes and commands get them."""

from collections.abc import Sequence
from dataclasses import dataclass

from akcept_security.privacy.erasures import Erasures
from akcept_security.privacy.export import Exports
from akcept_security.privacy.holding import Holding
from akcept_security.privacy.holds import Holds
from akcept_security.privacy.retention import Retention


@dataclass(frozen=True)
class Privacy:
    holdings: Sequence[Holding]
    holds: Holds
    exports: Exports
    erasures: Erasures
    retention: Retention
