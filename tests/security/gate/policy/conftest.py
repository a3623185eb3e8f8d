import pytest

from tests.security.gate.policy.examples import Office


@pytest.fixture
def office(database, keys):
    return Office(database, keys)
