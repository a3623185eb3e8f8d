"""What outgoing connections share, and what they read anew."""

import ssl
from unittest import mock

import pytest

from akcept_security.egress import TlsSettings, http_session
from akcept_security.errors import SetupError


async def test_the_systems_authorities_are_not_read_for_each_session():
    real = ssl.SSLContext.load_default_certs
    with mock.patch.object(ssl.SSLContext, "load_default_certs", autospec=True, side_effect=real) as read:
        for _ in range(5):
            await http_session(TlsSettings(), timeout=1).close()
    # A minute may end meanwhile.
    assert read.call_count <= 2


def test_a_named_authority_is_never_replaced_by_the_systems(tmp_path):
    TlsSettings().shared_context()
    with pytest.raises(SetupError, match="Cannot load CA certificates"):
        TlsSettings.model_construct(ca_file=tmp_path / "missing.pem").shared_context()
