"""The `assistant:` and `assistants:` sections."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, WrapValidator, model_validator

from akcept_security.gate.policy.values import Names, Patterns, Subjects
from akcept_security.settings import Section, SettingsPath

AssistantName = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_-]{0,39}$")]
# A policy's lists must name something. Here `[]` means none.
_OR_NONE = WrapValidator(lambda given, checked: () if given == [] else checked(given))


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


class SubagentSettings(Section):
    # The parent's model reads it to decide what to hand over.
    description: str = Field(min_length=1, max_length=500)
    prompt: str = Field(default="", max_length=20_000)
    tools: Patterns = ("*",)


_OF_A_GRAPH = {"path", "durability", "recursion_limit", "shows"}
_OF_A_PROMPT = {"prompt", "long_tasks", "subagents", "model_calls", "tool_calls"}


class NamedAssistant(Section):
    """Either a prompt for Akcept's own graph, or a graph of the customer's."""

    title: str = Field(default="", max_length=80)
    description: str = Field(default="", max_length=500)
    # Left out: everybody. Neither this nor `tools` gives anybody more than the policy's grants.
    to: Subjects = ()
    tools: Annotated[Patterns, _OR_NONE] = ("*",)
    # Left out: all that the person may read.
    collections: Annotated[Names, _OR_NONE] | None = None
    # Another model on the same server.
    model: str | None = Field(default=None, min_length=1)

    prompt: str = Field(default="", max_length=20_000)
    long_tasks: bool = False
    subagents: dict[AssistantName, SubagentSettings] = Field(default_factory=dict, max_length=20)
    model_calls: int | None = Field(default=None, ge=1, le=200)
    tool_calls: int | None = Field(default=None, ge=0, le=200)

    graph: str | None = Field(default=None, pattern=r"^[\w.]+:\w+$")
    # A folder to import it from, if its package is not installed.
    path: SettingsPath | None = None
    durability: Literal["sync", "exit"] = "sync"
    recursion_limit: int = Field(default=50, ge=1, le=10_000)
    # The keys of its state that the thread's owner may read.
    shows: Annotated[Names, _OR_NONE] = ()

    @model_validator(mode="before")
    @classmethod
    def _nothing_is_blank(cls, given: object) -> object:
        # `collections:` with its list forgotten must not mean "all of them".
        for key, value in given.items() if isinstance(given, dict) else ():
            if value is None:
                raise ValueError(f"give `{key}` a value or remove it")
        return given

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> Self:
        if idle := sorted(self.model_fields_set & (_OF_A_PROMPT if self.graph else _OF_A_GRAPH)):
            raise ValueError(f"`{idle[0]}` has no effect {'beside' if self.graph else 'without'} `graph`")
        return self

    @cached_property
    def searched(self) -> frozenset[str] | None:
        return None if self.collections is None else frozenset(self.collections)

    def over(self, common: AssistantSettings) -> AssistantSettings:
        """The common settings, with this assistant's own prompt and limits."""
        room = 5 if self.long_tasks or self.subagents else 1
        return common.model_copy(
            update={
                "prompt": f"{common.prompt}\n{self.prompt}".strip(),
                "model_calls": self.model_calls or room * common.model_calls,
                "tool_calls": room * common.tool_calls if self.tool_calls is None else self.tool_calls,
            }
        )
