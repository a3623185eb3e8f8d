"""Akcept installed elsewhere. These tests need git and a package index."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from akcept_ops.postgres.embedded import EmbeddedPostgres, EmbeddedSettings
from akcept_ops.postgres.programs import fallback_programs
from tests.harness.demo import buy_shares, running_demo
from tests.harness.server import environment_with

pytestmark = pytest.mark.timeout(900)

ROOT = Path(__file__).parents[2]
# Nothing of the working tree may be importable.
CLEAN = environment_with({"PYTHONPATH": ""})


def run(*command):
    subprocess.run(command, check=True, env=CLEAN)


def version_of(command):
    return subprocess.check_output([command, "--version"], env=CLEAN, text=True)


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed") / "venv"
    run(sys.executable, "-m", "venv", folder)
    return folder


@pytest.fixture(params=["wheel", "git URL"])
def installed(request, venv, tmp_path):
    pip = [venv / "bin/pip", "--quiet", "--disable-pip-version-check"]
    source = f"git+{ROOT.as_uri()}"
    if request.param == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        (source,) = tmp_path.glob("akcept-*.whl")
    run(*pip, "uninstall", "--yes", "akcept")
    run(*pip, "install", "--constraint", ROOT / "requirements.lock", source)
    return venv / "bin/akcept"


async def test_the_demo_runs_from_an_installed_package(installed, tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    assert version_of(installed) == f"akcept {version}\n"
    command = [installed, "demo", "--port", "0"]
    # Data of the fallback's version makes the demo pick the fallback, as on a machine with no PostgreSQL.
    # Under root, the account that runs it cannot enter the virtual environment.
    data = tmp_path / "data/demo/data"
    with EmbeddedPostgres(EmbeddedSettings(data_dir=data, programs=fallback_programs()[0])):
        data.with_name("demo.lock").touch()
    async with running_demo(command, tmp_path / "demo.log", cwd=tmp_path, env=CLEAN) as demo:
        assert (await buy_shares(demo))["arguments"]["lots"] == 10
        assert (await demo.http.get("/api/v1/docs")).is_success
        assert await demo.end() == 0
