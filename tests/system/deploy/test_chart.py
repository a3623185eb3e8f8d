"""What the chart renders, and what it refuses."""

import json
import re

import pytest
import yaml

from akcept_ops.settings import load_settings
from tests.harness.server import merged
from tests.system.deploy.example import example_values
from tests.system.deploy.programs import CHART, ROOT, attempt, run

POLICY = "# Политика\nthrottle: {pending_per_user: 20}\n"
VALUES = example_values() | {"policy": POLICY}


@pytest.fixture
def helm(tmp_path):
    def helm(changes, *arguments, release="akcept"):
        (tmp_path / "values.json").write_text(json.dumps(merged(VALUES, changes)))
        values = ["-f", tmp_path / "values.json", "--namespace", "pay"]
        return attempt("helm", "template", release, CHART, *values, *arguments)

    return helm


@pytest.fixture
def render(helm):
    async def render(changes, *arguments, **options):
        result = await helm(changes, *arguments, **options)
        assert result.returncode == 0, result.stderr
        found = filter(None, yaml.safe_load_all(result.stdout))
        return {f"{each['kind']}/{each['metadata']['name']}": each for each in found}

    return render


def pod_of(workload):
    return workload["spec"]["template"]["spec"]


def changes_at(path, value):
    for key in reversed(path.split(".")):
        value = {key: value}
    return value


@pytest.mark.parametrize(
    "path",
    [
        *("image.registry", "keyring.existingSecret", "database.existingSecret", "policy", "ingress.host"),
        *("config.model.url", "config.model.name", "executor.enabled", "networkPolicy.clients"),
        *("networkPolicy.prometheus", "networkPolicy.egress.database", "networkPolicy.egress.model"),
    ],
)
async def test_a_missing_value_gets_a_sentence(helm, path):
    result = await helm(changes_at(path, None))
    assert result.returncode == 1 and f"\nSet {path} to " in result.stderr


async def test_with_no_values_everything_missing_is_named_at_once():
    assert (await attempt("helm", "template", CHART)).stderr.count("\nSet ") == 9


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("ingres", {}, "ingres"),
        ("web.replica", 3, "replica"),
        ("web.resources.limit", {"memory": "1Gi"}, "limit"),
        ("networkPolicy.clients", [{"namespaceSelector": {"matchLabel": {"a": "b"}}}], "matchLabel"),
        ("networkPolicy.egress.bank.to", [], "minItems"),
        ("networkPolicy.egress.bank.ports", None, "ports"),
        ("image.registry", "https://registry.example.internal", "registry"),
        ("config.drain_within", 30, "drain_within"),
        ("config.database.url", "postgresql://akcept:secret@db/akcept", "config is not kept secret"),
        ("config.listen", "127.0.0.1:8000", "Remove config.listen"),
        ("config.gate.execute", True, "Remove config.gate.execute"),
        ("config.sealing.vault.url", "https://vault.example.internal", "Set networkPolicy.egress.vault"),
        ("secrets", ["bank-write"], "the web Pods would hold it too"),
        ("secrets", ["gigachat"], "Add bank-read to secrets"),
        ("executor.secrets", None, "Add bank-write to secrets"),
        ("policy", "site/policy.yaml", "--set-file policy="),
        ("networkPolicy.egress.bank.to", [{"ipBlock": {"cidr": "10.40.0.5"}}], "cidr"),
        ("web.resources.limits.memory", "3GB", "memory"),
        ("web.autoscaling.minReplicas", 99, "Set web.autoscaling.maxReplicas"),
    ],
)
async def test_a_misspelled_or_unsafe_value_is_refused(helm, path, value, said):
    result = await helm(changes_at(path, value))
    assert result.returncode == 1 and said in result.stderr


async def test_it_renders_the_same_twice_and_makes_no_secret(render):
    objects = await render({})
    assert objects == await render({})
    assert not [name for name in objects if name.startswith("Secret/")]


async def test_the_docs_example_is_valid_settings(render, tmp_path):
    (tmp_path / "akcept.yaml").write_text((await render({}))["ConfigMap/akcept"]["data"]["akcept.yaml"])
    settings = load_settings(tmp_path / "akcept.yaml", {})
    assert (settings.public_url, settings.gate.execute) == (f"https://{VALUES['ingress']['host']}", False)


async def test_without_an_executor_the_web_pods_send(render):
    objects = await render({"executor": None, "secrets": [*VALUES["secrets"], "bank-write"]})
    assert "gate" not in yaml.safe_load(objects["ConfigMap/akcept"]["data"]["akcept.yaml"])
    assert not [name for name in objects if "executor" in name]


@pytest.mark.parametrize(
    "text", [POLICY, f"\ufeff{POLICY}".replace("\n", "\r\n"), f"  \t\n---\n{POLICY}# {{{{ 😀 <&>\x85"]
)
async def test_a_policy_file_arrives_as_it_was_saved(render, tmp_path, text):
    (tmp_path / "policy.yaml").write_bytes(text.encode())
    objects = await render({}, "--set-file", f"policy={tmp_path}/policy.yaml")
    assert objects["ConfigMap/akcept"]["data"]["policy.yaml"] == text


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16"])
async def test_a_file_in_another_encoding_is_refused_by_name(helm, tmp_path, encoding):
    (tmp_path / "saved").write_bytes(POLICY.encode(encoding))
    result = await helm({}, "--set-file", f"policy={tmp_path}/saved,files.bank\\.json={tmp_path}/saved")
    assert "Save policy.yaml as UTF-8" in result.stderr and "Save bank.json as UTF-8" in result.stderr


@pytest.mark.parametrize("changes", [{"policy": "{}"}, {"files": {"a.json": "{}"}}, {"config": {"logs": {}}}])
async def test_any_change_of_settings_changes_the_pods(render, changes):
    before, after = await render({}), await render(changes)
    for name in ("Deployment/akcept-web", "Deployment/akcept-executor"):
        assert before[name]["spec"]["template"] != after[name]["spec"]["template"]


@pytest.mark.parametrize(("drain", "seconds"), [(None, 55), ("1.5m", 195), ("500ms", 16), ("45 s", 105)])
async def test_the_grace_period_outlasts_both_drains(render, drain, seconds):
    objects = await render({"config": {"drain_within": drain}})
    assert pod_of(objects["Deployment/akcept-web"])["terminationGracePeriodSeconds"] == seconds


async def test_each_kind_of_pod_reaches_only_what_is_named_for_it(render):
    objects = await render({})

    def ports(component, direction):
        spec = objects[f"NetworkPolicy/akcept-{component}"]["spec"]
        assert spec["policyTypes"] == ["Ingress", "Egress"]
        assert all(rule["to" if direction == "egress" else "from"] for rule in spec[direction] or ())
        return sorted({port["port"] for rule in spec[direction] or () for port in rule["ports"]})

    assert [ports("web", "ingress"), ports("web", "egress")] == [[8000, 9090], [53, 443, 5432, 8443]]
    assert [ports("executor", "ingress"), ports("executor", "egress")] == [[9091], [53, 5432, 8443]]
    assert [ports("migrate", "ingress"), ports("migrate", "egress")] == [[], [53, 5432]]


async def test_the_image_and_the_pod_settings_reach_every_pod(render):
    digest = "sha256:" + "0" * 64
    changes = {"image": {"digest": digest}, "database": {"directUrlKey": "direct"}, "configMaps": ["specs"]}
    changes["pod"] = {"nodeSelector": {"zone": "pay"}, "env": [{"name": "TZ", "value": "UTC"}]}
    objects = await render(changes, "--set", "pod.runAsUser=null,pod.runAsGroup=null,pod.fsGroup=null")
    for name in ("Deployment/akcept-web", "Deployment/akcept-executor", "Job/akcept-migrate"):
        pod = pod_of(objects[name])
        (container,) = pod["containers"]
        assert container["image"] == f"{VALUES['image']['registry']}/akcept@{digest}"
        assert (pod["imagePullSecrets"], pod["nodeSelector"]) == ([{"name": "registry"}], {"zone": "pay"})
        assert pod["securityContext"].keys() == {"runAsNonRoot", "seccompProfile"}
        assert {"TZ", "AKCEPT_DATABASE__DIRECT_URL"} <= {each["name"] for each in container["env"]}
        assert "/etc/akcept-files/specs" in {each["mountPath"] for each in container["volumeMounts"]}


async def test_only_the_migration_connects_as_the_schemas_owner(render):
    objects = await render({"database": {"directUrlKey": "direct", "ownerUrlKey": "owner"}})

    def keys(name):
        variables = pod_of(objects[name])["containers"][0]["env"]
        return {each["valueFrom"]["secretKeyRef"]["key"] for each in variables if "valueFrom" in each}

    assert keys("Job/akcept-migrate") == {"owner"}
    assert keys("Deployment/akcept-web") == keys("Deployment/akcept-executor") == {"url", "direct"}


async def test_replicas_are_spread_by_a_label_that_every_node_has(render):
    constraints = pod_of((await render({}))["Deployment/akcept-web"])["topologySpreadConstraints"]
    assert [each["topologyKey"] for each in constraints] == ["kubernetes.io/hostname"]


async def test_the_documented_restore_turns_the_migration_into_its_job(helm):
    (edit,) = re.findall(r"\| sed '(.*?)'", (ROOT / "docs/kubernetes.md").read_text(encoding="utf-8"))
    rendered = (await helm({}, "--show-only", "templates/migration.yaml")).stdout
    (job,) = (each for each in yaml.safe_load_all(await run("sed", edit, stdin=rendered)) if "spec" in each)
    assert pod_of(job)["containers"][0]["command"][-1].endswith("&& akcept migrate && exec akcept restored")


async def test_the_migration_can_opt_out_of_a_sidecar(render):
    objects = await render(
        {"pod": {"annotations": {"inject": "yes"}}, "migration": {"annotations": {"inject": "no"}}}
    )
    for name, wanted in ("Deployment/akcept-web", "yes"), ("Job/akcept-migrate", "no"):
        assert objects[name]["spec"]["template"]["metadata"]["annotations"]["inject"] == wanted


async def test_the_longest_release_name_gives_valid_names(render):
    assert max(len(each["metadata"]["name"]) for each in (await render({}, release="a" * 53)).values()) <= 63


async def test_the_rules_watch_only_their_own_release(render, tmp_path):
    objects = await render({})
    rules = objects["PrometheusRule/akcept"]["spec"]
    (tmp_path / "rules.yaml").write_text(yaml.safe_dump(rules))
    await run("promtool", "check", "rules", tmp_path / "rules.yaml")
    for expression in (rule["expr"] for group in rules["groups"] for rule in group["rules"]):
        assert expression.count("{") == expression.count('namespace="pay", service="akcept-metrics"') > 0
    wanted = objects["ServiceMonitor/akcept"]["spec"]["selector"]["matchLabels"]
    assert wanted.items() <= objects["Service/akcept-metrics"]["metadata"]["labels"].items()
    assert json.loads(objects["ConfigMap/akcept-grafana"]["data"]["akcept.json"])["uid"] == "akcept"
