"""The bundle's chart and image on a real control plane, in a `restricted` namespace with only loopback."""

import asyncio
import json
import re
import shutil
import tempfile
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
import trustme
import yaml

from akcept_ops.listening import LOOPBACK, Address, address_of, bind, serving
from akcept_ops.postgres.embedded import EmbeddedPostgres, EmbeddedSettings
from akcept_ops.sandbox import model
from akcept_ops.sandbox.hosting import running_sandbox
from akcept_security.identity.actor import Person
from akcept_security.sealing.keyring import Keyring
from tests.harness.client import Client
from tests.harness.sandbox import TargetControl
from tests.harness.server import merged
from tests.harness.waiting import eventually
from tests.system.deploy.cluster import NAMESPACE, StandInKubelet, control_plane
from tests.system.deploy.example import example_values
from tests.system.deploy.programs import ROOT, attempt, run

pytestmark = pytest.mark.timeout(1200)

POLICY = "# Кто что может\ngrants: [{to: employee, connectors: [broker], level: operate}]\n"
PASSWORD = "correct horse battery staple"
DATABASE_URL = "postgresql://akcept@127.0.0.1/akcept?sslmode=verify-full"


@contextmanager
def postgres_over_tls(folder, certificate):
    with tempfile.TemporaryDirectory() as readable:
        pem = shutil.copy(certificate, readable)
        Path(pem).chmod(0o600)
        for path in (readable, pem):
            shutil.chown(path, "postgres")
        tls = {
            "listen_addresses": LOOPBACK,
            "fsync": "off",
            "ssl": "on",
            "ssl_cert_file": pem,
            "ssl_key_file": pem,
        }
        with EmbeddedPostgres(EmbeddedSettings(data_dir=folder / "data"), tls):
            yield


@asynccontextmanager
async def outside_the_cluster(folder):
    """PostgreSQL and the stand-in model, both under a private CA, and the stand-in broker."""
    authority, pem = trustme.CA(), folder / "site.pem"
    authority.cert_pem.write_to_path(folder / "ca.crt")
    authority.issue_cert(LOOPBACK).private_key_and_cert_chain_pem.write_to_path(pem)
    with postgres_over_tls(folder, pem), bind(Address(LOOPBACK, 0)) as listener:
        async with running_sandbox() as sandbox, serving(model.create_app(), listener, ssl_certfile=pem):
            yield sandbox, f"https://{address_of(listener)}/v1"


def operators_resource(kind):
    """The Prometheus Operator is not here, so these accept any content."""
    anything = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{kind.lower()}s.monitoring.coreos.com"},
        "spec": {
            "group": "monitoring.coreos.com",
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": f"{kind.lower()}s"},
            "versions": [{"name": "v1", "served": True, "storage": True, "schema": anything}],
        },
    }


@pytest.fixture(scope="module")
async def site(offline, bundle, image, tmp_path_factory):
    """The docs' example, installed. Only the model's and the connector's sections are replaced."""
    folder = tmp_path_factory.mktemp("site")
    async with (
        outside_the_cluster(folder) as (sandbox, model_url),
        control_plane(tmp_path_factory.mktemp("control-plane")) as cluster,
    ):
        await cluster.kubectl("create", "namespace", NAMESPACE)
        await cluster.kubectl(
            "label", "namespace", NAMESPACE, "pod-security.kubernetes.io/enforce=restricted"
        )
        for kind in ("ServiceMonitor", "PrometheusRule"):
            await cluster.kubectl("create", "-f", "-", stdin=json.dumps(operators_resource(kind)))
        await cluster.kubectl("wait", "--for=condition=Established", "crd", "--all")
        Keyring.create(folder / "keyring")
        for name, content in {
            "akcept-keyring": "--from-file=keyring",
            # With the line end that an editor leaves.
            "akcept-database": f"--from-literal=url={DATABASE_URL}\n",
            "gigachat": "--from-literal=token=unused",
            "bank-read": "--from-literal=token=for-reading",
            "bank-write": "--from-literal=token=for-writing",
        }.items():
            await cluster.kubectl("create", "secret", "generic", name, content, cwd=folder)
        await cluster.kubectl("create", "configmap", "company-ca", "--from-file=ca.crt", cwd=folder)

        values, stand_ins = example_values(), sandbox.settings()
        credentials = {key: values["config"]["connectors"]["bank"][key] for key in ("auth", "write_auth")}
        values["config"]["model"] = stand_ins["model"] | {"url": model_url}
        values["config"]["connectors"] = {"broker": stand_ins["connectors"]["broker"] | credentials}
        kubelet = StandInKubelet(cluster, image, folder / "pods")

        async def deploy(verb, changes):
            (folder / "values.yaml").write_text(yaml.safe_dump(merged(values, {"policy": POLICY} | changes)))
            return await kubelet.helm(verb, "akcept", *bundle.glob("*.tgz"), "-f", folder / "values.yaml")

        installed = await deploy("install", {})
        assert installed.returncode == 0, (installed.stderr, kubelet.migrations)
        yield SimpleNamespace(
            cluster=cluster, kubelet=kubelet, deploy=deploy, broker=TargetControl(sandbox.broker_url)
        )


def checksum(pod):
    return pod["metadata"]["annotations"]["checksum/settings"]


async def current_pod(site, component):
    template = (await site.cluster.get("deployment", f"akcept-{component}"))["spec"]["template"]

    async def created():
        return [pod for pod in await site.cluster.pods(component) if checksum(pod) == checksum(template)]

    return (await eventually(created))[0]


async def new_person(site, pod, http, role):
    add = ["akcept", "user", "add", role, "--role", role, "--password-stdin"]
    await run(site.kubelet.entrance(pod), *add, stdin=PASSWORD)
    reply = await http.post("/api/v1/sessions", json={"username": role, "password": PASSWORD})
    token = reply.raise_for_status().json()["token"]
    return Client(SimpleNamespace(http=http), Person(None, role, role, frozenset()), token)


async def test_the_namespace_refuses_an_ordinary_pod_and_admits_the_charts(site):
    ordinary = await attempt("kubectl", "run", "ordinary", "--image=none", env=site.cluster.env)
    assert 'violates PodSecurity "restricted' in ordinary.stderr
    assert "Migrated to schema" in site.kubelet.migrations[0]

    async def all_created():
        return len(await site.cluster.pods("web") + await site.cluster.pods("executor")) >= 3

    await eventually(all_created)
    kinds = "hpa,pdb,ingress,networkpolicy,servicemonitor,prometheusrule"
    assert len((await site.cluster.get(kinds))["items"]) == 8
    assert await site.cluster.pods("web") and await site.cluster.pods("executor")


async def test_the_pods_complete_an_operation_that_only_the_executor_can_send(site):
    web, executor = await current_pod(site, "web"), await current_pod(site, "executor")
    async with site.kubelet.running(web) as http:
        inside = site.kubelet.entrance(web)
        assert "Read-only file system" in (await attempt(inside, "touch", "/var/tmp/file")).stderr
        secrets = await run(inside, "sh", "-c", "cat /etc/akcept-secrets/*/*")
        assert "for-reading" in secrets and "for-writing" not in secrets
        assert "FAILED" not in await run(inside, "akcept", "doctor")

        employee, operator = [await new_person(site, web, http, role) for role in ("employee", "operator")]
        operation = (await employee.say(await employee.new_thread(), "Купи 10 лотов Сбера")).operation
        await employee.approve(operation)
        await operator.approve(operation)

        async def seen_waiting():
            metrics = (await http.get("http://127.0.0.1:9090/metrics")).text
            return 'akcept_operations_open{state="approved"} 1.0' in metrics

        await eventually(seen_waiting)
        assert await site.broker.requests("employee") == 0
        async with site.kubelet.running(executor):
            await employee.until(operation, "succeeded")
        assert len(await site.broker.effects("employee")) == 1

        # Pages and the file reader's subprocess need nothing that the image lacks or may not write.
        assert "<form" in (await http.get("/", follow_redirects=True)).text
        file = {"file": ("отпуск.txt", "Отпуск длится 28 дней.".encode())}
        document = (await employee.post("/knowledge/notes/documents", files=file)).raise_for_status().json()

        async def indexed():
            return (await employee.json(f"/documents/{document['id']}"))["state"] == "ready"

        await eventually(indexed)


async def test_the_docs_recipe_rotates_the_keyring_of_a_running_pod(site, tmp_path):
    page = (ROOT / "docs/keys.md").read_text(encoding="utf-8")
    recipe = re.search(r"```sh\n(umask 077\n.*?)```", page, re.DOTALL)[1]
    # `kubectl exec` needs a kubelet. Every other call is the real one.
    through_the_stand_in = f"""kubectl() {{
        if [ $1 = exec ]; then {site.kubelet.folder}/${{2#pod/}}/enter "${{@:4}}"
        else command kubectl "$@"; fi
    }}\n"""
    web = await current_pod(site, "web")
    async with site.kubelet.running(web):
        script = through_the_stand_in + recipe
        rotation = asyncio.create_task(run("bash", "-ec", script, env=site.cluster.env, cwd=tmp_path))
        while not (await asyncio.wait([rotation], timeout=0.2))[0]:
            await site.kubelet.refresh_volumes(web)
        rotation.result()
        status = await run(site.kubelet.entrance(web), "akcept", "keys", "status")
    mounted = json.loads(site.kubelet.entrance(web).with_name("keyring").joinpath("keyring").read_text())
    assert len(mounted["keys"]) == 2 and re.search(rf"{mounted['newest']} +primary", status)


async def test_changed_settings_roll_out_after_the_migration_and_roll_back(site):
    first, migrations = await current_pod(site, "web"), len(site.kubelet.migrations)
    upgraded = await site.deploy("upgrade", {"config": {"limits": {"tokens_per_day": 25_000_000}}})
    assert upgraded.returncode == 0, upgraded.stderr
    assert ["is up to date" in output for output in site.kubelet.migrations[migrations:]] == [True]
    assert checksum(await current_pod(site, "web")) != checksum(first)
    assert "25000000" in (await site.cluster.core("configmaps/akcept"))["data"]["akcept.yaml"]

    assert (await site.kubelet.helm("rollback", "akcept")).returncode == 0
    assert checksum(await current_pod(site, "web")) == checksum(first)
    assert "25000000" not in (await site.cluster.core("configmaps/akcept"))["data"]["akcept.yaml"]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"config": {"model": {"concurency": 8}}}, "Did you mean `concurrency`?"),
        ({"policy": POLICY.replace("broker", "brocker")}, "brocker"),
    ],
)
async def test_a_mistake_in_the_settings_or_the_policy_stops_the_upgrade(site, changes, said):
    before = (await site.cluster.core("configmaps/akcept"))["data"], await current_pod(site, "web")
    assert (await site.deploy("upgrade", changes)).returncode != 0
    assert said in site.kubelet.migrations[-1] and "Schema" not in site.kubelet.migrations[-1]
    assert (await site.cluster.core("configmaps/akcept"))["data"] == before[0]
    assert checksum(await current_pod(site, "web")) == checksum(before[1])
