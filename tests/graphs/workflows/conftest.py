from pathlib import Path

import pytest

from tests.harness.graphs import EXAMPLES, example_assistants

ODD = "raising looping remembering inquiring ordering chatting structured unsealed missing overreaching"
ODD += " exiting exiting_task collecting"


@pytest.fixture(scope="session")
async def host(new_server, tmp_path_factory):
    """One server for the folder. A test may restart it."""
    odd = {name: {"graph": f"odd_graphs:{name}", "path": str(Path(__file__).parent)} for name in ODD.split()}
    odd["remembering"]["shows"] = ["seen"]
    odd["looping"]["recursion_limit"] = 5
    odd["overreaching"]["tools"] = ["broker.getQuote"]
    folder = tmp_path_factory.mktemp("graphs")
    manual = (EXAMPLES.parents[1] / "own-graphs.md").read_text(encoding="utf-8")
    (folder / "manual.py").write_text(manual.split("```python")[1].partition("```")[0], encoding="utf-8")
    odd["clerk"] = {"collections": "Регламенты", "tools": []}
    odd["manual"] = {"graph": "manual:graph", "path": str(folder)}
    desk = {"to": ["group:desk"], "model": "GigaChat-2-Pro", "prompt": "Ты на деске.", "tools": ["bank.get*"]}
    async with new_server({"assistants": example_assistants() | odd | {"desk": desk}}) as server:
        yield server


@pytest.fixture
async def employee(host):
    return await host.user("employee")


@pytest.fixture
async def operator(host):
    return await host.user("operator")
