import pytest

from akcept_graphs.models.model import Model
from akcept_graphs.models.settings import ModelSettings
from tests.harness.markers import new_marker
from tests.harness.model import running_model


class Heard:
    """A listener that keeps what a person would see."""

    def __init__(self):
        self.text = ""
        self.pieces = 0
        self.resets = 0

    def token(self, text):
        self.text += text
        self.pieces += 1

    def reset(self):
        self.text = ""
        self.resets += 1


@pytest.fixture(scope="session")
async def stand_in():
    async with running_model() as control:
        yield control


@pytest.fixture
async def new_model(stand_in):
    models = []

    def new_model(kind="gigachat", *, at=stand_in, **settings):
        values = at.settings(kind, **{"max_retry_after": "1ms"} | settings)
        models.append(Model(ModelSettings.model_validate(values)))
        return models[-1]

    yield new_model
    for model in models:
        await model.close()


@pytest.fixture(params=["gigachat", "openai"])
def kind(request):
    return request.param


@pytest.fixture
def marker():
    return new_marker()


@pytest.fixture
def heard():
    return Heard()
