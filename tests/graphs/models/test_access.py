"""Sign-in, TLS, the environment, the settings, and the probe that tries them all."""

import asyncio
import ssl
import sys

import pytest
import trustme
from langchain_core.messages import HumanMessage
from pydantic import ValidationError
from starlette.responses import JSONResponse

from akcept_graphs.models.probe import probe
from akcept_graphs.models.problems import ServerFailure
from akcept_graphs.models.settings import ModelSettings
from akcept_ops.sandbox.model import accounts, create_app
from akcept_security.errors import SetupError
from tests.harness.chat_model import as_chat
from tests.harness.model import ModelControl, on_loopback, running_model
from tests.harness.server import free_port

LAYERS = ["connection", "TLS", "sign-in", "model name", "streaming", "function round trip"]


@pytest.fixture(scope="module")
async def guarded():
    async with running_model(require_sign_in=True) as control:
        yield control


@pytest.fixture(scope="module")
async def mutual(tmp_path_factory):
    """A stand-in behind a private CA that wants a client certificate, and the `tls` settings for it."""
    folder, authority = tmp_path_factory.mktemp("tls"), trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
    client = authority.issue_cert("akcept.test")
    client.cert_chain_pems[0].write_to_path(folder / "client.pem")
    client.private_key_pem.write_to_path(folder / "client.key")
    tls = {
        "ca_file": folder / "ca.pem",
        "cert_file": folder / "client.pem",
        "key_file": folder / "client.key",
    }
    async with on_loopback(
        create_app(),
        ssl_certfile=folder / "server.pem",
        ssl_ca_certs=str(folder / "ca.pem"),
        ssl_cert_reqs=ssl.CERT_REQUIRED,
    ) as address:
        yield ModelControl(f"https://{address}"), tls


@pytest.fixture
def auth(tmp_path):
    def auth(kind, at, secret=None):
        right = {"oauth": accounts.CREDENTIALS, "password": accounts.PASSWORD, "token": accounts.TOKEN}[kind]
        file = tmp_path / "secret"
        # As Notepad saves it.
        file.write_bytes(f"\ufeff{secret or right}\r\n".encode())
        return {"kind": kind} | {
            "oauth": {"url": f"{at.url}/api/v2/oauth", "credentials_file": file, "scope": accounts.SCOPE},
            "password": {"user": accounts.USER, "password_file": file},
            "token": {"token_file": file},
        }[kind]

    return auth


@pytest.fixture
async def sign_ins(guarded):
    async def total():
        return sum(request["path"].endswith(("/oauth", "/token")) for request in await guarded.requests())

    async def since_start():
        return await total() - before

    before = await total()
    yield since_start
    await guarded.clear()


async def hello(model):
    return (await model.complete([HumanMessage("/say привет")], session_id="s")).content


@pytest.mark.parametrize(
    ("how", "fault"),
    [
        ("oauth", None),
        ("oauth", "short_token"),
        ("oauth", "expiry_in_seconds"),
        ("password", "expiry_in_seconds"),
    ],
)
async def test_many_calls_share_one_sign_in(new_model, guarded, auth, sign_ins, how, fault):
    if fault:
        await guarded.fault(fault)
    model = new_model(at=guarded, auth=auth(how, guarded))
    assert await asyncio.gather(*(hello(model) for _ in range(10))) == ["привет"] * 10
    await hello(model)
    assert await sign_ins() == 1


async def test_a_token_that_the_server_drops_is_replaced_once(new_model, guarded, auth, sign_ins):
    model = new_model(at=guarded, auth=auth("oauth", guarded), retries=0)
    await hello(model)
    await guarded.expire_tokens()
    assert await asyncio.gather(*(hello(model) for _ in range(10))) == ["привет"] * 10
    assert await sign_ins() == 2


async def test_a_token_is_renewed_before_it_expires(new_model, guarded, auth, sign_ins, eventually):
    await guarded.fault("token_life", value=1, times=1)
    model = new_model(at=guarded, auth=auth("oauth", guarded))
    sign_in = model.servers[0].sign_in
    first = await sign_in.token()

    async def renewed():
        return await sign_in.token() != first

    await eventually(renewed)
    assert await sign_ins() == 2


async def test_a_wrong_password_is_tried_once_not_by_every_caller(new_model, guarded, auth, sign_ins):
    model = new_model(at=guarded, auth=auth("password", guarded, "неверный"))
    failures = await asyncio.gather(*(hello(model) for _ in range(10)), return_exceptions=True)
    assert {failure.code for failure in failures} == {"model_sign_in"}
    assert await sign_ins() == 1


async def test_a_long_reply_from_the_sign_in_server_is_refused(new_model, guarded, auth):
    verbose = JSONResponse({"access_token": "a" * 2**20, "expires_at": 0})
    async with on_loopback(verbose, lifespan="off") as address:
        model = new_model(at=guarded, auth=auth("oauth", guarded) | {"url": f"http://{address}"})
        with pytest.raises(ServerFailure) as failure:
            await model.servers[0].sign_in.token()
    assert "over 1 MB" in failure.value.reason


async def test_a_fault_of_the_sign_in_server_is_retried(new_model, guarded, auth, sign_ins):
    await guarded.fault("sign_in_status", value=503, times=1)
    assert await hello(new_model(at=guarded, auth=auth("oauth", guarded))) == "привет"
    assert await sign_ins() == 2


async def test_a_rotated_token_file_needs_no_restart(new_model, guarded, auth, kind):
    model = new_model(kind, at=guarded, auth=auth("token", guarded, "stale"))
    with pytest.raises(ServerFailure, match="model_sign_in"):
        await hello(model)
    auth("token", guarded)
    assert await hello(model) == "привет"
    assert accounts.TOKEN not in f"{model!r}{model.settings!r}{as_chat(model)!r}{as_chat(model).model_dump()}"


async def test_the_client_certificate_reaches_both_oauth_and_chat(new_model, mutual, auth):
    server, tls = mutual
    assert await hello(new_model(at=server, tls=tls, auth=auth("oauth", server))) == "привет"
    with pytest.raises(ServerFailure):
        await hello(new_model(at=server, tls={"ca_file": tls["ca_file"]}, retries=0))


async def test_the_environment_changes_nothing(new_model, guarded, mutual, auth, kind, monkeypatch):
    connections = []
    trap = await asyncio.start_server(
        lambda _, writer: (connections.append(1), writer.close()), "127.0.0.1", 0
    )
    address = f"http://127.0.0.1:{trap.sockets[0].getsockname()[1]}"
    for name in (
        "HTTP_PROXY",
        "https_proxy",
        "ALL_PROXY",
        "GIGACHAT_BASE_URL",
        "GIGACHAT_AUTH_URL",
        "OPENAI_BASE_URL",
    ):
        monkeypatch.setenv(name, address)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("GIGACHAT_CREDENTIALS", "c3RvbGVu")
    monkeypatch.setenv("GIGACHAT_VERIFY_SSL_CERTS", "false")
    async with trap:
        how = "password" if kind == "gigachat" else "token"
        assert await hello(new_model(kind, at=guarded, auth=auth(how, guarded))) == "привет"
        with pytest.raises(ServerFailure) as failure:
            await hello(new_model(kind, at=mutual[0], tls=mutual[1] | {"ca_file": None}, retries=0))
    assert "Certificate" in failure.value.reason
    assert connections == []


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"url": None}, "url"),
        ({"url": "gigachat.test/v1"}, "full address"),
        ({"url": "https://user:secret@gigachat.test/v1"}, "no credentials"),
        ({"baseurl": "x"}, "baseurl"),
        ({"auth": {"kind": "oauth", "credentials_file": "key", "scope": "S"}}, "needs url"),
        ({"auth": {"token_file": "key"}}, "does not use token_file"),
        ({"inside_contour": True, "fallback": {"url": "https://b.test", "name": "m"}}, "unmasked"),
    ],
)
def test_a_wrong_setting_is_named(changes, named):
    with pytest.raises(ValidationError, match=named):
        ModelSettings.model_validate({"url": "https://gigachat.test/v1", "name": "m"} | changes)


async def test_a_bad_secret_or_certificate_file_stops_the_start(new_model, guarded, auth, tmp_path):
    with pytest.raises(SetupError, match="Cannot read the secret file"):
        new_model(auth={"kind": "token", "token_file": tmp_path / "absent"})
    with pytest.raises(SetupError, match="over 100,000 characters"):
        new_model(auth=auth("token", guarded, "a" * 100_001))
    with pytest.raises(SetupError, match="one line"):
        new_model(auth=auth("token", guarded, "two\nlines"))
    with pytest.raises(SetupError, match="CA certificates"):
        new_model(tls={"ca_file": tmp_path / "absent"})


async def test_the_probe_passes_every_layer_of_both_servers(new_model, stand_in, mutual, auth):
    server, tls = mutual
    model = new_model(
        at=server,
        tls=tls,
        auth=auth("oauth", server),
        embeddings="Embeddings",
        fallback=stand_in.settings("openai"),
    )
    layers = [*LAYERS, "embeddings", *(f"fallback {layer}" for layer in LAYERS)]
    assert [(finding.layer, finding.ok) async for finding in probe(model)] == [
        (each, True) for each in layers
    ]


async def test_the_probe_stops_at_the_layer_that_fails(new_model, guarded, mutual, auth):
    async def failure(model):
        *passed, last = [finding async for finding in probe(model)]
        assert all(finding.ok for finding in passed) and not last.ok
        return f"{last.layer}: {last.detail}"

    server, tls = mutual
    assert "connection: cannot reach" in await failure(new_model(url=f"http://127.0.0.1:{free_port()}"))
    assert "TLS: the server's certificate is not trusted" in await failure(new_model(at=server))
    assert "tls.cert_file" in await failure(new_model(at=server, tls={"ca_file": tls["ca_file"]}))
    assert "sign-in: the server answered HTTP 401" in await failure(new_model(at=guarded))
    assert "sign-in: the sign-in server" in await failure(
        new_model(at=guarded, auth=auth("oauth", guarded, "YTpi"))
    )
    assert "model name: Gone: the server answered HTTP 404; it offers" in await failure(
        new_model(name="Gone")
    )
    model = new_model(at=guarded, auth=auth("token", guarded))
    await guarded.fault("early_end", times=1)
    assert "streaming: the reply broke off" in await failure(model)
    await guarded.fault("malformed_arguments", times=1, skip=1)
    assert "function round trip: the model made no valid call" in await failure(model)


async def test_the_openai_libraries_load_only_when_chosen():
    program = (
        "import sys; from akcept_graphs.models import model, settings;"
        "model.Model(settings.ModelSettings(url='http://127.0.0.1/v1', name='m'));"
        "sys.exit('openai' in sys.modules)"
    )
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", program)
    assert await process.wait() == 0
