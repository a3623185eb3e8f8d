import pytest

from akcept_security.errors import SetupError
from akcept_security.gate.contract import Refusal
from tests.graphs.connectors.systems import BANK, BANK_TOOLS, TEXT, connected, fields, offered, with_body

WRITE = {"op": {"level": "operate"}}
YAML = """\
openapi: 3.0.3
paths:
  /rates:
    get:
      operationId: op
      summary: Курс валюты
      parameters:
        - {in: query, name: country, schema: {type: string, enum: [NO, on, 10:30, 044525225, 2025-01-02]}}
      responses: {200: {description: ok}}
"""


def posting(schema, method="post"):
    return {"/things": {method: with_body(schema, operationId="op")}}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def from_file(file, url="http://127.0.0.1:1", **more):
    return connected(
        {"kind": "openapi", "spec": str(file), "url": url, "tools": {"op": {"level": "read"}}} | more
    )


async def test_only_listed_operations_become_tools(api):
    async with api() as tools:
        assert [tool.name for tool in await tools.connector.tools()] == ["getBalance", "createPayment"]


@pytest.mark.parametrize(
    "saved", [YAML.encode(), YAML.replace("\n", "\r\n").encode("utf-8-sig"), YAML.encode("utf-16")]
)
async def test_yaml_keeps_words_times_and_codes_as_text_however_it_was_saved(tmp_path, saved):
    (tmp_path / "spec.yaml").write_bytes(saved)
    async with from_file(tmp_path / "spec.yaml") as tools:
        tool = await tools.tool("op")
    assert tool.description == "Курс валюты"
    assert tool.schema["properties"]["country"]["enum"] == ["NO", "on", "10:30", "044525225", "2025-01-02"]


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("spec.json", b'{"openapi": "3.0.0",\n "paths": {,}}', "spec.json, line 2, column 12"),
        ("spec.yaml", b"openapi: 3.0.0\npaths:\n\t/a: {}", "spec.yaml, line 3"),
        ("spec.yaml", YAML.encode("cp1251"), "Save it as UTF-8"),
        ("spec.yaml", b"swagger: '2.0'\npaths: {}", "Swagger 2.0"),
        ("spec.yaml", b"", "not an OpenAPI 3 document"),
        ("spec.yaml", b"openapi: 3.1.0", "no `paths`"),
        pytest.param(
            "spec.yaml",
            b"0: &0 a\n" + b"".join(b"%d: &%d [*%d, *%d]\n" % (n + 1, n + 1, n, n) for n in range(40)),
            "expands to more than 10,000,000 values",
            id="aliases",
        ),
        (
            "spec.yaml",
            YAML.replace("op\n", "ops\n").encode(),
            r"connectors.system.tools.op: .* did you mean ops\?",
        ),
    ],
)
async def test_a_broken_spec_is_named_with_the_place(tmp_path, name, content, said):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(SetupError, match=said):
        async with from_file(tmp_path / name):
            pass


async def test_files_are_joined_by_references_relative_to_each_file(tmp_path):
    (tmp_path / "api/paths").mkdir(parents=True)
    (tmp_path / "api/spec.yaml").write_text("openapi: 3.1.0\npaths: {/a: {$ref: paths/a.yaml}}")
    (tmp_path / "api/paths/a.yaml").write_text(
        "post: {operationId: op, requestBody: {content: {application/json: "
        "{schema: {$ref: '../../общие типы.json#/Node'}}}}}"
    )
    (tmp_path / "общие типы.json").write_text(
        '{"Node": {"properties": {"size": {"type": "integer"}, "next": {"$ref": "#/Node"}}}}'
    )
    async with from_file(tmp_path / "api/spec.yaml") as tools:
        assert "set `spec_root`" in tools.connector.faults["op"]
    async with from_file(tmp_path / "api/spec.yaml", spec_root=str(tmp_path)) as tools:
        assert offered((await tools.tool("op")).schema)["properties"]["size"]["type"] == "integer"
        assert await tools.canonical("op", {"next": {"next": {"next": {"size": 1}}}})
        with pytest.raises(Refusal):
            await tools.canonical("op", {"next": {"next": {"next": {"size": "big"}}}})


async def test_a_remote_reference_is_refused_by_name_and_never_fetched(api, target):
    remote = f"{target.url}/common.json#/Thing"
    async with api(BANK | posting({"$ref": remote}), BANK_TOOLS | WRITE) as tools:
        assert f"remote $ref {remote}" in tools.connector.faults["op"]
        assert len(await tools.connector.tools()) == 2
    assert not target.requests


@pytest.mark.parametrize(
    ("operation", "said"),
    [
        (with_body(ref("Missing")), "#/components/schemas/Missing cannot be followed"),
        (with_body(ref("Loop")), "only leads to itself"),
        (with_body(fields(), "multipart/form-data"), "multipart/form-data"),
        (with_body({"properties": ["a"]}), "not a well-formed"),
        ({"parameters": [{"name": "a", "in": "Query"}]}, "a is in `Query`"),
        ({"parameters": [{"name": "a"}]}, "not a well-formed"),
        ({"parameters": [{"in": "header", "name": "X-Tenant", "required": True}]}, "header X-Tenant"),
    ],
)
async def test_one_bad_operation_is_reported_by_name_and_the_others_work(api, operation, said):
    paths = BANK | {"/things": {"post": operation | {"operationId": "op"}}}
    async with api(paths, BANK_TOOLS | WRITE, schemas={"Loop": ref("Loop")}) as tools:
        assert said in tools.connector.faults["op"]
        assert await tools.read("getBalance") == {}


async def test_intersections_become_plain_arguments_without_read_only_fields(api, target):
    base = fields("id", "name", id=TEXT | {"readOnly": True}, name=TEXT | {"maxLength": 5})
    extra = fields(
        note=TEXT | {"nullable": True}, size={"type": "integer", "minimum": 0, "exclusiveMinimum": True}
    )
    async with api(posting({"allOf": [ref("Base"), extra]}), WRITE, schemas={"Base": base}) as tools:
        parameters = offered((await tools.tool("op")).schema)
        assert (list(parameters["properties"]), parameters["required"]) == (
            ["name", "note", "size"],
            ["name"],
        )
        for bad in ({"name": "too long"}, {"name": "a", "size": 0}, {"name": "a", "id": "1"}):
            with pytest.raises(Refusal):
                await tools.canonical("op", bad)
        await tools.execute("op", {"name": "a", "note": None})
    assert target.requests[0].json() == {"name": "a", "note": None}


async def test_a_union_is_offered_wide_and_validated_as_written(api, target):
    union = {"oneOf": [fields("card", card=TEXT), fields("account", "bik", account=TEXT, bik=TEXT)]}
    async with api(posting(union), WRITE) as tools:
        body = offered((await tools.tool("op")).schema)["properties"]["body"]
        assert list(body["properties"]) == ["card", "account", "bik"]
        for bad in ({"account": "1"}, {"card": "1", "account": "1", "bik": "2"}):
            with pytest.raises(Refusal):
                await tools.canonical("op", {"body": bad})
        await tools.execute("op", {"body": {"card": "1"}})
    assert target.requests[0].json() == {"card": "1"}


async def test_schemas_that_all_refer_to_each_other_stay_small(api):
    names = [f"T{number}" for number in range(12)]
    schemas = {name: fields(**{other.lower(): ref(other) for other in names}) for name in names}
    async with api(posting(ref("T0")), WRITE, schemas=schemas) as tools:
        assert len(str(offered((await tools.tool("op")).schema))) < 100_000


@pytest.mark.parametrize(("method", "filled"), [("post", {"mode": "fast"}), ("patch", {})])
async def test_a_default_never_answers_for_a_required_field_or_overwrites_in_a_patch(api, method, filled):
    schema = fields(
        "side",
        side=TEXT | {"default": "UNSPECIFIED"},
        mode=TEXT | {"default": "fast"},
        size={"type": "integer", "default": "ten"},
    )
    async with api(posting(schema, method), WRITE) as tools:
        assert await tools.canonical("op", {"side": "buy"}) == {"side": "buy"} | filled
        with pytest.raises(Refusal):
            await tools.canonical("op", {})


async def test_an_operation_with_no_id_is_named_by_its_route(api, target):
    async with api({"/rates": {"get": {}}}, {"rates": {"level": "read", "operation": "GET /rates"}}) as tools:
        await tools.read("rates")
    assert target.requests[0].target == "/rates"
