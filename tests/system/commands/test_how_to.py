"""The commands of docs/connecting-a-system.md, as they are printed, but on a free port."""

import os
import re
import shlex
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

from tests.harness.server import AKCEPT, environment_with, free_port

DOCS = Path(__file__).parents[3] / "docs"
EXAMPLE = "examples/connectors/one_c"


def test_the_how_to_page_connects_the_1c_example_and_prints_what_it_says(tmp_path):
    port = str(free_port())
    (copy := tmp_path / "docs" / EXAMPLE).mkdir(parents=True)
    for file in (DOCS / EXAMPLE).glob("*.*"):
        (copy / file.name).write_bytes(file.read_bytes().replace(b"9141", port.encode()))
    page = (DOCS / "connecting-a-system.md").read_text(encoding="utf-8").replace("9141", port)
    script = f'akcept() {{ {shlex.join(AKCEPT)} "$@"; }}\npython() {{ {shlex.quote(AKCEPT[0])} "$@"; }}\n'
    script += "".join(re.findall(r"```sh\n(.*?)```", page, re.S))
    with (tmp_path / "output").open("wb") as output:
        shell = subprocess.Popen(
            ["bash", "-ec", script],
            cwd=tmp_path,
            env=environment_with(),
            stdout=output,
            stderr=output,
            process_group=0,
        )
        try:
            code = shell.wait(300)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGTERM)
    printed = (tmp_path / "output").read_text(encoding="utf-8")
    assert code == 0, printed
    for line in "".join(re.findall(r"```text\n(.*?)```", page, re.S)).splitlines():
        assert line in printed
