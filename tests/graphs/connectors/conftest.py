import pytest

from tests.graphs.connectors.systems import connected, openapi, recording


@pytest.fixture
async def target():
    async with recording() as recorder:
        yield recorder


@pytest.fixture
def api(tmp_path, target):
    """`async with api(paths, tools) as tools`: an OpenAPI connector to `target`. By default, a small bank."""
    return lambda *parts, **more: connected(
        openapi(tmp_path, more.pop("url", target.url), *parts, **more), tmp_path
    )
