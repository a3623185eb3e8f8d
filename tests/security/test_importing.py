import pytest
from pydantic import BaseModel, PydanticSchemaGenerationError

from akcept_security.importing import deferred_models


class Unknown:
    pass


def test_only_the_models_that_are_declared_inside_wait_for_their_first_use():
    with deferred_models():

        class Inside(BaseModel):
            value: Unknown

    with pytest.raises(PydanticSchemaGenerationError):

        class After(BaseModel):
            value: Unknown

    with pytest.raises(PydanticSchemaGenerationError):
        Inside(value=Unknown())
