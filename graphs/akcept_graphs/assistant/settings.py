"""The `assistant:` section."""

from typing import Self

from pydantic import Field, model_validator

from akcept_security.settings import Section


class AssistantSettings(Section):
    # Added after Akcept's own instructions.
    prompt: str = Field(default="", max_length=20_000)
    window_messages: int = Field(default=32, ge=4, le=1000)
    kept_messages: int = Field(default=8, ge=1)
    model_calls: int = Field(default=12, ge=1, le=200)
    # With more tools than this, the model is offered those that fit the conversation best.
    offered_tools: int = Field(default=16, ge=1, le=128)
    result_characters: int = Field(default=8000, ge=1000, le=200_000)
    tool_calls: int = Field(default=10, ge=0, le=200)

    @model_validator(mode="after")
    def _keeps_less_than_the_window(self) -> Self:
        if self.kept_messages >= self.window_messages:
            raise ValueError("kept_messages must be less than window_messages")
        return self
