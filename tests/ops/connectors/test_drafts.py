import re

import pytest
import yaml
from pydantic import TypeAdapter
from typer.testing import CliRunner

from akcept_graphs.connectors.settings import McpSettings
from akcept_ops.cli import app
from akcept_ops.connectors.draft import draft_from_server
from akcept_security.errors import SetupError
from tests.graphs.connectors.systems import BANK, connected, openapi
from tests.graphs.connectors.test_mcp import running_desk
from tests.harness.server import free_port

URL = "http://127.0.0.1:1"


def classified(draft):
    return yaml.safe_load(re.sub(r"# (.*)CHOOSE", r"\1operate", draft))["connectors"]["bank"]


async def test_a_draft_switches_nothing_on_until_a_person_chooses_the_levels(tmp_path):
    odd = {"/счета/{id}": {"delete": {"summary": "Удалить\u2028      planted: {level: read}"}}}
    spec = openapi(tmp_path, URL, BANK | odd)["spec"]
    draft = CliRunner().invoke(app, ["connector", "init", "bank", "--spec", spec, "--url", URL]).output
    async with connected(yaml.safe_load(draft)["connectors"]["bank"]) as tools:
        assert not await tools.connector.tools()
    async with connected(classified(draft)) as tools:
        assert len(await tools.connector.tools()) == 4
        assert (await tools.tool("createPayment")).amount_field == "amount"


async def test_an_mcp_servers_tools_are_drafted_without_calling_any():
    async with running_desk() as desk:
        written = {"kind": "mcp", "url": desk.settings["url"]}
        draft = await draft_from_server("bank", TypeAdapter(McpSettings).validate_python(written), written)
        async with connected(classified(draft)) as tools:
            assert len(await tools.connector.tools()) == 7
    assert "Открыть заявку в поддержку" in draft


async def test_a_server_that_is_down_is_named():
    written = {"kind": "mcp", "url": f"http://127.0.0.1:{free_port()}/mcp"}
    with pytest.raises(SetupError, match=f"{written['url']}: Connection refused"):
        await draft_from_server("bank", TypeAdapter(McpSettings).validate_python(written), written)
