"""The alert rules and the dashboard, against a real Prometheus that scrapes a real Akcept."""

import json
import re
import subprocess
from contextlib import asynccontextmanager, suppress

import httpx
import pytest
import yaml

from tests.harness.server import free_port
from tests.harness.waiting import eventually
from tests.system.deploy.programs import ROOT, run

ALERTS = ROOT / "ops/prometheus/alerts.yaml"
RULES = [rule for group in yaml.safe_load(ALERTS.read_text())["groups"] for rule in group["rules"]]
PANELS = json.loads((ROOT / "ops/grafana/dashboard.json").read_text())["panels"]
QUERIES = [target["expr"] for panel in PANELS for target in panel.get("targets", ())]
# These have no series before their first event, which a sound installation never has.
ONLY_AFTER_TROUBLE = {"akcept_identity_forged_rows_total", "akcept_retention_failures_total"}


@asynccontextmanager
async def prometheus_scraping(server, folder):
    target = {"targets": [httpx.URL(server.metrics_url).netloc.decode()]}
    config = {
        "global": {"scrape_interval": "500ms", "evaluation_interval": "1s"},
        "rule_files": [str(ALERTS)],
        "scrape_configs": [{"job_name": "akcept", "static_configs": [target]}],
    }
    (folder / "prometheus.yml").write_text(yaml.safe_dump(config))
    address = f"127.0.0.1:{free_port()}"
    command = ["prometheus", "--config.file=prometheus.yml", "--storage.tsdb.path=data"]
    with subprocess.Popen([*command, f"--web.listen-address={address}"], cwd=folder) as process:  # noqa: ASYNC220
        try:
            async with httpx.AsyncClient(base_url=f"http://{address}", timeout=60) as http:

                async def ready():
                    with suppress(httpx.TransportError):
                        return (await http.get("/-/ready")).is_success

                async def query(expression):
                    reply = await http.get("/api/v1/query", params={"query": expression})
                    return reply.raise_for_status().json()["data"]["result"]

                await eventually(ready)
                yield query
        finally:
            process.kill()


@pytest.fixture(scope="module")
async def watched(new_server, tmp_path_factory):
    """A server that has completed an operation, and a function that asks its Prometheus."""
    folder = tmp_path_factory.mktemp("prometheus")
    (folder / "secret").write_text("s" * 40)
    webhook = {"url": f"http://127.0.0.1:{free_port()}", "secret_file": str(folder / "secret")}
    settings = {
        "public_url": "https://akcept.example.internal",
        "audit": {"siem": {"soc": {"file": str(folder / "audit.cef")}}},
        "notices": {"webhook": webhook},
    }
    async with new_server(settings) as server, prometheus_scraping(server, folder) as query:
        employee, operator = await server.user("employee"), await server.user("operator")
        await server.http.post("/api/v1/sessions", json={"username": "nobody", "password": "wrong"})
        operation = (await employee.say(await employee.new_thread(), "Купи 10 лотов Сбера")).operation
        await employee.approve(operation)
        await operator.approve(operation)
        await employee.until(operation, "succeeded")
        yield server, query


async def test_every_alert_has_a_passing_test_and_a_runbook_line():
    cases = ALERTS.with_name("alerts_test.yaml")
    await run("promtool", "test", "rules", cases)
    tested = {case["name"].split(":")[0] for case in yaml.safe_load(cases.read_text())["tests"]}
    assert tested == {rule["alert"] for rule in RULES}
    page = (ROOT / "docs/monitoring.md").read_text(encoding="utf-8")
    runbook = dict(re.findall(r"^\| `(Akcept\w+)` \|.*\| (.+) \|$", page, re.MULTILINE))
    assert runbook == {rule["alert"]: rule["annotations"]["runbook"] for rule in RULES}


async def test_every_metric_and_label_that_is_named_is_served(watched):
    server, query = watched
    served = await server.metrics()
    for expression in [rule["expr"] for rule in RULES] + QUERIES:
        grouped_by = set(re.findall(r"\w+", " ".join(re.findall(r"by \((.*?)\)", expression))))
        for name, matchers in re.findall(r"(\w+)\{(.*?)\}", expression):
            if name in ONLY_AFTER_TROUBLE:
                assert f"# TYPE {name} counter" in served
                continue
            exact = ", ".join(re.findall(r'\w+="[^"]*"', matchers))
            series = await eventually(lambda selector=f"{name}{{{exact}}}": query(selector))
            labels = (grouped_by | set(re.findall(r"(\w+)[=!]", matchers))) - {"namespace"}
            assert labels <= series[0]["metric"].keys(), expression


async def test_every_panel_has_data(watched):
    _, query = watched
    for expression in QUERIES:
        filled = expression.replace("$namespace", ".*").replace("$__rate_interval", "1m")
        await eventually(lambda filled=filled: query(filled))


async def test_a_sound_server_raises_nothing_and_a_stop_raises_its_alert(watched):
    server, query = watched
    await eventually(lambda: query("akcept_database_up == 1"))
    for rule in RULES:
        assert await query(rule["expr"]) == [], rule["alert"]
    officer = await server.user("security")
    assert (await officer.post("/stops", json={"scope": "all"})).is_success
    await eventually(lambda: query('ALERTS{alertname="AkceptStopped", alertstate="firing", scope="all"}'))


async def test_paths_and_methods_that_people_choose_make_no_series(watched):
    server, _ = watched
    employee = await server.user("employee")
    await employee.get("/threads/chosen-by-a-person/messages")
    await employee.request("PROPFIND", "/chosen-by-a-person")
    metrics = await server.metrics()
    assert 'method="other"' in metrics
    assert not [
        text for text in ("chosen-by", "PROPFIND", employee.name, str(employee.person.id)) if text in metrics
    ]
