import pytest

from akcept_security.audit.review import AuditReview
from akcept_security.audit.trail import Audit


@pytest.fixture
def audit(database, keys):
    return Audit(database, keys)


@pytest.fixture
def review(database, keys, audit):
    return AuditReview(database, keys, audit)
